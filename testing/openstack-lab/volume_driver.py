"""Cinder's fake driver, which keeps no data, with the two things that it cannot pretend to do."""

from cinder.tests.fake_driver import FakeLoggingVolumeDriver


class Driver(FakeLoggingVolumeDriver):
    def clone_image(self, *args, **kwargs):
        return None, True

    def retype(self, *args, **kwargs):
        return True
