# Macros for programs that check themselves. A failed check exits with its own number.
	.macro	quit code
	li	a0, \code
	li	a7, 93
	ecall
	.endm
	.macro	same left, right, code
	beq	\left, \right, .Lsame\@
	quit	\code
.Lsame\@:
	.endm
	.macro	want reg, value, code
	li	t6, \value
	same	\reg, t6, \code
	.endm
	.macro	exact instruction:vararg
	.option	push
	.option	norelax
	\instruction
	.option	pop
	.endm
	.macro	start
	.text
	.globl	_start
_start:
	exact	lla gp, __global_pointer$
	.endm
