# The entry point. Linux leaves argc, argv, the environment and the auxiliary vector at sp.

	function _start
	.cfi_undefined ra
	.option	push
	.option	norelax
	lla	gp, __global_pointer$
	.if	ZCMT
	lla	t0, __jvt_base$
	csrw	jvt, t0
	.endif
	.option	pop
	mv	a0, sp
	call	__prepare_tls
	mv	tp, a0
	mv	a0, sp
	call	__start_main
	end	_start
