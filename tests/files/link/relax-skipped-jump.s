# LLVM lengthens a branch to a jal and an inverted branch over it that has no relocation. That jal
# must keep its size, or the branch would land in the middle of the next instruction.
# RUN skip: rivet as -march=rv64gc %s -o %t.o
# RUN skip: rivet ld %t.o -o %t --relax-report | grep call$|wrong
# RUN skip: rivet run %t
	.include "inputs/check.inc"
	start
	li	a0, 1
	.option	norvc
	.half	0xe119			# c.bnez a0, +6
	jal	zero, wrong
	.word	0x00051463		# bnez a0, +8
	jal	zero, wrong
	jal	zero, right
	.globl	right, wrong
wrong:	quit	1
right:	quit	0

# skip: 2 1 compressed-call
# skip: t.o:(.text+0xc) in _start, to wrong: the branch before it skips exactly its size
# skip: t.o:(.text+0x14) in _start, to wrong: the branch before it skips exactly its size
