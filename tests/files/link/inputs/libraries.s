# One part for each value of `part`: a program, a library that it uses, and what that one uses.
	.if	part == 0
	.globl	_start
_start:	call	outer
	.elseif	part == 1
	.globl	outer
outer:	tail	inner
	.else
	.globl	inner
inner:	ret
	.endif
