/** What one address has taken of the server. */
export class Share {
  heldBytes = 0;
}
