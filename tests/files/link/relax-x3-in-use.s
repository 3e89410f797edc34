# An object that keeps its shadow stack in x3 rules gp out.
# RUN x3: rivet as -march=rv64gc %s -o %t.o
# RUN x3: rivet ld %t.o -o %t --relax-report | grep cell
	.attribute 16, 2
	.include "inputs/check.inc"
	start
	lw	a0, cell
	.data
cell:	.word	0

# x3: t.o:(.text+0x8) in _start, to cell: gp is not available
