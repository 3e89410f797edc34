# Without code that sets gp or jvt, neither is used.
# RUN bare: rivet as -march=rv32imac_zicsr_zcmt %s -o %t.o
# RUN bare: rivet ld %t.o -o %t --relax-report | grep table|gp|saved
	.globl	_start
_start:	lw	a0, cell
	.rept	100
	call	far
	.endr
	.space	4000
far:	ret
	.data
cell:	.word	0

# bare: Relaxation saved 400 bytes.
# bare: t.o:(.text+0x0) in _start, to cell: gp is not available
