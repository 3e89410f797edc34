# long __syscall(long a, long b, long c, long d, long e, long number)

	function __syscall
	mv	t0, a5			# where a hart with sixteen registers looks
	.if	RVE == 0
	mv	a7, a5
	.endif
	li	a5, 0
	ecall
	ret
	end	__syscall
