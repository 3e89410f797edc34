# Shrinking the calls would pull a branch, which has no longer form, away from its aligned target.
# RUN jump: rivet as -march=rv64gc %s -o %t.o
# RUN jump: rivet ld %t.o -o %t -Ttext=0x20000 --relax-report | grep saved|leaf
# RUN jump: rivet run %t
	.globl	_start
_start:	call	leaf
	.option	norelax
	jal	zero, target
leaf:	ret
	.section .text.far, "ax"
	.space	0xff000
	.section .text.pinned, "ax"
	.balign	4096
	.space	6
target:	li	a0, 0
	li	a7, 93
	ecall

# jump: Relaxation saved 0 bytes.
# jump: t.o:(.text+0x0) in _start, to leaf: shrinking it would put a jal or a branch out of range
