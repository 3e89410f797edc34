	.globl	optional
optional:
	call	never_defined
