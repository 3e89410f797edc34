// This one is always machine code by the time of the link.
int called_by_native(void);
int from_native(void) { return called_by_native() + 2; }
