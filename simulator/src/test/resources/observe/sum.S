# Sums three words through a call and a tail call, then exits through HTIF with the sum.
	.globl	_start
	.type	_start, @function
_start:
	la	sp, stack
	la	s0, words
	li	a0, 0
	li	s1, 3
1:	call	add_next
	addi	s1, s1, -1
	bnez	s1, 1b
	la	t1, total
	amoadd.w t2, a0, (t1)
	csrw	mscratch, a0
	slli	a0, a0, 1
	addi	a0, a0, 1
	la	t1, tohost
	sw	a0, (t1)
2:	j	2b
	.size	_start, . - _start

	.type	add_next, @function
add_next:
	lw	a1, (s0)
	addi	s0, s0, 4
	j	add_one
	.size	add_next, . - add_next

	.type	add_one, @function
add_one:
	add	a0, a0, a1
	sb	a0, -1(sp)
	ret
	.size	add_one, . - add_one

	.data
words:	.word	1, 2, 39
total:	.word	0
	.zero	8
stack:
	.balign	8
	.globl	tohost, fromhost
tohost:	.dword	0
fromhost: .dword 0
