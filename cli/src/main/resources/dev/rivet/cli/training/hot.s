# options: -march=rv64gcv
# For the launcher's training run: a loop that gets hot, so that the translator starts.

	.macro	mix result
	mul	\result, \result, s0
	srli	t0, \result, 7
	xor	\result, \result, t0
	.endm

	.globl	_start
_start:
	li	s0, 400000
	lla	s1, cells
1:	call	integers
	lla	t0, floats
	jalr	t0
	vsetivli zero, 4, e32, m1, ta, ma
	vle32.v	v8, (s1)
	vadd.vx	v8, v8, s0
	vfcvt.f.x.v v9, v8
	vfmul.vv v9, v9, v9
	vredsum.vs v8, v8, v8
	vse32.v	v8, (s1)
	addi	s0, s0, -1
	bnez	s0, 1b
	li	a0, 0
	li	a7, 93
	ecall

integers:
	ld	a0, 16(s1)
	mix	a0
	divuw	a1, a0, s0
	bltu	a1, s0, 1f
	amoadd.w a0, a1, (s1)
1:	sd	a0, 16(s1)
	ret

floats:
	fcvt.d.w fa0, s0
	fld	fa1, 24(s1)
	fmadd.d	fa1, fa0, fa0, fa1
	fdiv.d	fa1, fa1, fa0
	flt.d	a0, fa1, fa0
	fcvt.l.d a0, fa1, rtz
	fsd	fa1, 24(s1)
	ret

	.bss
	.balign	16
cells:	.zero	32
