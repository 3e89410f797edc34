# Labels and addresses inside an unwind table, as glibc's start-up code has them.
# RUN table: rivet as %s -o %t.o
# RUN table: rivet objdump -rst -j .eh_frame %t.o
	.cfi_startproc
	.cfi_label inside
	.cfi_undefined ra
	nop
	.cfi_val_encoded_addr s0, 0x1b, target
	.cfi_val_encoded_addr s1, 0, target
	ret
	.cfi_endproc

# table: t.o: file format elf64-littleriscv
# table: SYMBOL TABLE:
# table: 0000000000000000 l .text 0000000000000000 .L0
# table: 0000000000000000 l .text 0000000000000000 $x
# table: 0000000000000025 l .eh_frame 0000000000000000 inside
# table: 0000000000000000 *UND* 0000000000000000 target
# table: RELOCATION RECORDS FOR [.eh_frame]:
# table: 000000000000001c R_RISCV_32_PCREL .L0
# table: 000000000000002d R_RISCV_32_PCREL target
# table: 0000000000000035 R_RISCV_64 target
# table: Contents of section .eh_frame:
# table: 0000 10000000 00000000 017a5200 01780101 .........zR..x..
# table: 0010 1b0c0200 28000000 18000000 00000000 ....(...........
# table: 0020 04000000 00070142 160806f1 1b000000 .......B........
# table: 0030 00160909 03000000 00000000 00000000 ................
