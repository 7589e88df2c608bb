/** The few functions that a project needs beyond the language's own. It gets only those that it calls. */

interface Definition {
  /** The modules and the names from `typing` and `collections.abc` that it uses. */
  uses: string;
  source: string;
}

export const HELPERS: Record<string, Definition> = {
  required: {
    uses: "TypeVar",
    source: `def required(value: T | None) -> T:
    """A value that must be set wherever this is reached."""
    if value is None:
        raise ValueError("A required value is not set")
    return value`,
  },
  or_else: {
    uses: "TypeVar",
    source: `def or_else(value: T | None, default: T) -> T:
    """The value, unless it is None. Unlike with or, a 0 or a False is kept."""
    return default if value is None else value`,
  },
  concat: {
    uses: "Any Sequence",
    source: `def concat(*lists: Sequence[Any]) -> list[Any]:
    """The items of several lists, as one."""
    return [item for items in lists for item in items]`,
  },
  sorted_values: {
    uses: "Any Mapping",
    source: `def sorted_values(items: Mapping[str, Any]) -> list[Any]:
    """Values by key, so that reordering a table changes no resource."""
    return [items[key] for key in sorted(items)]`,
  },
  without_none: {
    uses: "Any",
    source: `def without_none(value: Any) -> Any:
    """For a replacement_trigger, where a key that is None differs from no key."""
    if isinstance(value, list):
        return [without_none(item) for item in value]
    if isinstance(value, dict):
        return {k: without_none(v) for k, v in value.items() if v is not None}
    return value`,
  },
  sources_of: {
    uses: "Any Sequence pulumi",
    source: `def sources_of(
    values: Sequence[Any], others: Sequence[pulumi.Resource] = ()
) -> pulumi.Output[Sequence[pulumi.Resource]]:
    """For depends_on: the resources that values come from, and any others.

    Pulumi records no dependency for a replacement_trigger, so it could delete
    them first.
    """
    return pulumi.Output.all(*values).apply(lambda _: list(others))`,
  },
  tied_to: {
    uses: "Any Sequence pulumi",
    source: `def tied_to(values: Sequence[Any], argument: pulumi.Input[str]) -> pulumi.Output[str]:
    """An argument that forces a replacement, made to depend on other values.

    Pulumi then deletes its resource before it replaces theirs.
    """
    return pulumi.Output.all(argument, *values).apply(lambda known: known[0])`,
  },
  try_get: {
    uses: "Any pulumi",
    source: `def try_get(collection: Any, *keys: Any, default: Any) -> pulumi.Output[Any]:
    """An element of what a resource reports, or the default if it reports none."""

    def element(known: list[Any]) -> Any:
        value, *steps = known
        try:
            for step in steps:
                value = value[step]
        except (LookupError, TypeError):
            return default
        return default if value is None else value

    return pulumi.Output.all(collection, *keys).apply(element)`,
  },
  camel_keys: {
    uses: "Any pulumi re",
    source: `def camel_keys(settings: Any) -> Any:
    """Nested settings for a look-up or a provider, whose keys no SDK translates."""

    def convert(value: Any) -> Any:
        if isinstance(value, list):
            return [convert(item) for item in value]
        if isinstance(value, dict):
            return {
                re.sub("_(.)", lambda match: match[1].upper(), key): convert(item)
                for key, item in value.items()
            }
        return value

    return pulumi.Output.from_input(settings).apply(convert)`,
  },
  sha256: {
    uses: "hashlib",
    source: `def sha256(text: str) -> str:
    """The SHA-256 of a text, in hex."""
    return hashlib.sha256(text.encode()).hexdigest()`,
  },
  file_sha256: {
    uses: "hashlib os",
    source: `def file_sha256(path: str) -> str:
    """The SHA-256 of a file of any size, in hex. Empty if there is no such file."""
    if not os.path.exists(path):
        return ""
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()`,
  },
  precondition: {
    uses: "Any pulumi",
    source: `def precondition(condition: pulumi.Input[bool], message: pulumi.Input[str]) -> None:
    """Fails the preview, and so the update, unless a condition holds."""

    def check(known: list[Any]) -> None:
        if not known[0]:
            raise pulumi.RunError(known[1])

    pulumi.Output.all(condition, message).apply(check)`,
  },
  keep_private: {
    uses: "os",
    source: `def keep_private(path: str) -> None:
    """Closes a local file, which holds secrets, and its folder to other users."""
    if os.path.exists(path):
        os.chmod(path, 0o600)
        os.chmod(os.path.dirname(path), 0o700)`,
  },
  to_text: {
    uses: "json",
    source: `def to_text(value: float) -> str:
    """A number or a boolean as JSON spells it, with no .0 after a whole number."""
    return json.dumps(value).removesuffix(".0")`,
  },
  to_json: {
    uses: "Any json re",
    source: String.raw`def to_json(value: Any) -> str:
    """JSON with sorted keys, so that equal values give equal text and hashes."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return re.sub("[<>&\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", text)`,
  },
  to_yaml: {
    uses: "Any sys yaml",
    source: `class _QuotingDumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_QuotingDumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, '"'),
)


def to_yaml(value: Any) -> str:
    """YAML with every string quoted, so that no reader takes one for a number."""
    return yaml.dump(
        value, Dumper=_QuotingDumper, allow_unicode=True, width=sys.maxsize
    )`,
  },
};
