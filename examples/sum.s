# options: -march=rv64gcv
# Adds 1 to 37 with vectors, and exits 0 if it gets 703. It does on most machines, but it has a
# fault that `rivet sweep examples/sum.s` finds. The cure is `tu` in place of `ta` in the loop.

	.globl	main
main:
	lla	a0, numbers
	li	a1, 37
	vsetvli	t0, zero, e32, m1, ta, ma
	vmv.v.i	v8, 0			# a partial sum in each lane

1:	vsetvli	t0, a1, e32, m1, ta, ma	# the last round is short, and may spoil the other lanes
	vle32.v	v9, (a0)
	vadd.vv	v8, v8, v9
	sub	a1, a1, t0
	slli	t0, t0, 2
	add	a0, a0, t0
	bnez	a1, 1b

	vsetvli	t0, zero, e32, m1, ta, ma
	vmv.s.x	v9, zero
	vredsum.vs v8, v8, v9
	vmv.x.s	a0, v8
	li	t0, 703
	bne	a0, t0, 2f
	li	a0, 0
	ret
2:	li	a0, 1
	ret

	.section .rodata
	.balign	4
numbers:
	.rept	37
	.word	(. - numbers) / 4 + 1
	.endr
