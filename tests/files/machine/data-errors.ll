; RUN bss: rivet compile -S %s -o -

@one = global i32 1, section ".bss.mine"

; bss: data-errors.ll:3:1: error: 'one' is not zero, so it cannot be in the section .bss.mine
; bss: 3 | @one = global i32 1, section ".bss.mine"
; bss: | ^~~~
; bss: exit 1
