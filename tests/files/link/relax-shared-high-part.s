# One lui serves a load inside gp's reach and one just outside it, so it has to stay.
# RUN shared: rivet as -march=rv64gc %s -o %t.o
# RUN shared: rivet ld %t.o -o %t -Tdata=0x40000 --defsym=__global_pointer$=pair-2044 --relax-report | grep pair
# RUN shared: rivet run %t
	.include "inputs/check.inc"
	start
	lui	t0, %hi(pair)
	lw	a0, %lo(pair)(t0)
	lw	a1, %lo(pair + 4)(t0)
	want	a0, 1, 1
	want	a1, 2, 2
	quit	0
	.data
	.globl	pair
pair:	.word	1, 2

# shared: t.o:(.text+0x8) in _start, to pair: out of range: 2048 bytes from gp
