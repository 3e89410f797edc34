# The second object for the scripts in this folder.
    .section .text.fast, "ax"
    .globl fast
fast:
    ret

    .section .z_init_POST_KERNEL50_, "a"
    .word 50
    .section .z_init_POST_KERNEL5_, "a"
    .word 5
    .section .z_init_EARLY0_, "a"
    .word 0

    .section .init_array.00200, "aw"
    .word 200
    .section .init_array.00101, "aw"
    .word 101

    .section .sdata, "aw"
    .byte 7

    .section .noinit, "aw", @nobits
    .balign 4
    .zero 12
    .comm second_common, 4, 4

    .section .meta, ""
    .word fast

    .section .unused, "aw"
    .balign 8
