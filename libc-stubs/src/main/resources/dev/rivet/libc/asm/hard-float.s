# Where arguments arrive in floating-point registers, one instruction stands in for sqrt.c.

	.if	ABI_FLEN >= 32
	function sqrtf
	fsqrt.s	fa0, fa0
	ret
	end	sqrtf
	.endif

	.if	ABI_FLEN >= 64
	function sqrt
	fsqrt.d	fa0, fa0
	ret
	end	sqrt
	.endif
