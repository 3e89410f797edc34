# long __syscall(long a, long b, long c, long d, long e, long number)

	function __syscall
	.if	RVE
	mv	t0, a5			# there is no a7
	.else
	mv	a7, a5
	.endif
	li	a5, 0
	ecall
	ret
	end	__syscall
