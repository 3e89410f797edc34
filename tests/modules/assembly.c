// Only the assembly names this function, and only the assembly defines the other.
int seen_only_by_assembly(void) { return 77; }
__asm__(".globl from_assembly\nfrom_assembly: tail seen_only_by_assembly");
