# A static PIE relocates itself from its dynamic section: here a pointer and an ifunc.
# RUN pie: rivet as %s -o %t.o
# RUN pie: rivet ld -static -pie --no-dynamic-linker -z text %t.o -o %t
# RUN pie: rivet run %t
	.include "inputs/check.inc"
	start
	lla	s0, __ehdr_start
	snez	t0, s0
	want	t0, 1, 1
	lla	t0, _DYNAMIC - 16
1:	addi	t0, t0, 16
	ld	t1, 0(t0)
	li	t2, 7			# DT_RELA, which DT_RELASZ follows
	bne	t1, t2, 1b
	ld	s1, 8(t0)
	ld	s2, 24(t0)
	add	s1, s1, s0
	add	s2, s2, s1
2:	ld	a0, 16(s1)
	add	a0, a0, s0
	lw	t1, 8(s1)
	li	t2, 58			# R_RISCV_IRELATIVE
	bne	t1, t2, 3f
	jalr	a0
3:	ld	t0, 0(s1)
	add	t0, t0, s0
	sd	a0, 0(t0)
	addi	s1, s1, 24
	bltu	s1, s2, 2b

	ld	a0, pointer
	lw	a0, 0(a0)
	want	a0, 77, 2
	call	indirect
	want	a0, 5, 3
	.weak	absent
	lga	a0, absent
	want	a0, 0, 4
	quit	0

	.type	indirect, @gnu_indirect_function
indirect:
	lla	a0, chosen
	ret
chosen:	li	a0, 5
	ret
	.data
pointer:
	.dword	cell
cell:	.word	77
