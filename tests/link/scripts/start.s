# What the scripts in this folder lay out, together with parts.s.
    .section .init, "ax"
    .globl _start
    .type _start, @function
_start:
    call main
    call on_timer
    j _start

    .section .text.main, "ax"
    .globl main, default_handler
    .type main, @function
main:
    lla a0, counter
    tail default_handler

    .section .text.default_handler, "ax"
    .type default_handler, @function
default_handler:
    unimp

    .section .rodata.text, "a"
    .ascii "hello"

    .data
    .balign 8
    .globl counter
counter:
    .word 1, optional
    .weak optional

    .bss
    .balign 16
    .zero 40
    .comm first_common, 8, 8
