/** An edit that cannot be made. Its message is for the user, and the text is as it was. */
export class EditError extends Error {
  override readonly name = "EditError";
}
