	.section .vectors, "ax"
	.globl	reset
reset:	call	main
	.text
main:	call	main
	.section .rodata.b, "a"
	.byte	2
	.section .rodata.a, "a"
	.byte	1
	.section .extra, "a"
	.byte	9
	.data
	.word	0x11223344
	.bss
	.space	100
	.section .unwanted, "a"
	.byte	0
