# After -r, a reference to the start of a later input's code follows it when earlier code shrinks,
# and that code is still aligned, even after an odd number of bytes.
# RUN joined: rivet as --defsym later=0 %s -o %t0.o
# RUN joined: rivet as --defsym later=1 %s -o %t1.o
# RUN joined: rivet ld -r %t0.o %t1.o -o %t.o
# RUN joined: rivet ld %t.o -o %t
# RUN joined: rivet run %t
# RUN raw: rivet ld -r %t0.o --oformat=binary -o %t
	.include "inputs/check.inc"
	.if	later == 0
	start
	call	next
next:	lla	a0, second
	ld	a1, pointer
	same	a0, a1, 1
	slli	a0, a0, 48
	want	a0, 0, 2
	quit	0
	.byte	0
	.else
	.balign	0x10000
	.globl	second, pointer
second:	ret
	.data
pointer:
	.dword	.text
	.endif

# raw: rivet: error: -r cannot be combined with a script, --defsym, --icf or a raw format
# raw: exit 1
