# What position-independent code calls to find a thread-local variable. a0 points to a module number
# and an offset, which is biased by 0x800 (psABI, Thread Local Storage). There is only one module.

	function __tls_get_addr
	word	l, a0, WORD, a0
	add	a0, a0, tp
	addi	a0, a0, 0x400
	addi	a0, a0, 0x400
	ret
	end	__tls_get_addr
