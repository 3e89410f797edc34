# An undefined symbol is reported once, with its users, their source lines and a near name.
# RUN error: rivet as %s -o %t.o
# RUN error: rivet ld %t.o -o %t
# RUN warn: rivet ld %t.o -o %t --warn-unresolved-symbols --defsym=helper=0 --defsym=draw=0
	.file	1 "main.c"
	.globl	_start, compute, _Z4drawi
	.type	_start, @function
_start:
	.loc	1 10
	call	comptue
	.loc	1 12
	call	draw
	call	helper
compute:
	.loc	1 20
	call	comptue
_Z4drawi:
	ret

# error: t.o:(.text+0x0): error: undefined symbol 'comptue', used by _start (main.c:10), compute (main.c:20)
# error: hint: did you mean 'compute' in t.o?
# error: t.o:(.text+0x8): error: undefined symbol 'draw', used by _start (main.c:12)
# error: hint: '_Z4drawi' is defined in t.o; is extern "C" missing?
# error: t.o:(.text+0x10): error: undefined symbol 'helper', used by _start (main.c:12)
# error: hint: add the object or library that defines it
# error: exit 1

# warn: t.o:(.text+0x0): warning: undefined symbol 'comptue', used by _start (main.c:10), compute (main.c:20)
