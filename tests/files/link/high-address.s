# Far from 0, an undefined weak symbol is still 0, and lui cannot reach the program's own data.
# RUN weak: rivet as -march=rv64gc %s -o %t.o
# RUN weak: rivet ld %t.o -o %t -Ttext=0x200000000 --gc-sections --no-relax
# RUN weak: rivet run %t
# RUN lui: rivet ld %t.o -o %t -Ttext=0x200000000 --no-relax
	.include "inputs/check.inc"
	start
	.weak	absent
	lla	a0, absent + 8
	want	a0, 8, 1
	quit	0
	call	absent
	jal	absent

	.section .text.medlow, "ax"
	.type	medlow, @function
medlow:	lui	a0, %hi(medlow)

# lui: t.o:(.text.medlow+0x0): error: in medlow, R_RISCV_HI20 against 'medlow' (at 0x200000036) is out of range: 8589934646 is not between -2147485696 and 2147481599
# lui: hint: compile with -mcmodel=medany, or place the target in the lowest 2 GiB
# lui: exit 1
