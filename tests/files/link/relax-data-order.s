# status: 139
# Data from far apart is gathered around gp, and a gathered constant stays read-only.
# RUN order: rivet as -march=rv64gc %s -o %t.o
# RUN order: rivet ld %t.o -o %t --relax-report | grep \d gp$
# RUN order: rivet test %s
# RUN kept: rivet ld %t.o -o %t --no-relax-data-order --relax-report | grep \d gp$
	.include "inputs/check.inc"
	start
	lw	a0, constant
	want	a0, 1, 1
	lw	a0, variable
	want	a0, 2, 2
	lw	a0, zero_filled
	want	a0, 0, 3
	lbu	a0, .Lstring + 1
	want	a0, 'i', 4
	sw	a0, constant, t0
	quit	0
	.section .rodata.a, "a"
constant:
	.word	1
	.section .rodata.str1.1, "aMS", @progbits, 1
.Lstring:
	.asciz	"hi"
	.section .data.a, "aw"
variable:
	.word	2
	.section .data.b, "aw"
	.space	8192
	.bss
zero_filled:
	.space	4

# order: 20 5 gp
# order: 1 passed, 0 failed

# kept: 12 3 gp
