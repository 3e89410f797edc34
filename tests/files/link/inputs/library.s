	.globl	value, replaced, used_by_wrapper
value:	li	a0, 1
	ret
replaced:
	li	a0, 20
	ret
	.comm	buffer, 64, 16
	.section .text.once, "axG", @progbits, once, comdat
	.globl	once
once:	li	a0, 2
	ret
	.section .rodata.str1.1, "aMS", @progbits, 1
	.globl	greeting
greeting:
	.asciz	"hello, world"
