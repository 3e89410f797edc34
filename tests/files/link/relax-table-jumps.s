# Targets get an entry only where it pays: three jumps and ninety calls do, one call does not.
# RUN table: rivet as -march=rv32imac_zicsr_zcmt %s -o %t.o
# RUN table: rivet ld %t.o -o %t --relax-report | grep saved|table|call$
# RUN table: rivet run %t
# RUN off: rivet ld %t.o -o %t --no-relax-table-jump --relax-report | grep saved|table|call$
# RUN off: rivet run %t
	.include "inputs/check.inc"
	start
	lla	t0, __jvt_base$
	csrw	jvt, t0
	li	s0, 0
	.rept	90
	call	often
	.endr
	call	once
	.rept	3
	lla	ra, 1f
	tail	often
1:
	.endr
	want	s0, 193, 1
	quit	0
	.space	4000
often:	addi	s0, s0, 1
	ret
once:	addi	s0, s0, 100
	ret

# table: Relaxation saved 446 bytes.
# table: 4 1 call
# table: 558 93 table-jump
# table: -132 the jump table itself

# off: Relaxation saved 392 bytes.
# off: 376 94 call
