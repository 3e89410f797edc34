; What attributes and rare intrinsics add to a function.
; RUN rv32e: rivet compile -S -march=rv32e %s -o -
; RUN shadow: rivet compile -S %S/inputs/shadow-stack.ll -o -
; RUN forbidden: rivet compile -S %S/inputs/forbidden.ll -o -

declare void @scan(ptr)

define i32 @profiled(i32 %x) nounwind "instrument-function-entry-inlined"="_mcount" "instrument-function-exit-inlined"="__cyg_profile_func_exit" {
  ret i32 %x
}

define void @trapping() nounwind {
  call void @llvm.trap() "trap-func-name"="on_trap"
  unreachable
}

define void @roots() nounwind {
  call void @llvm.eh.unwind.init()
  %top = call ptr @llvm.stackaddress()
  call void @scan(ptr %top)
  ret void
}

define i32 @dynamicOffset() nounwind {
  %offset = call i32 @llvm.get.dynamic.area.offset()
  ret i32 %offset
}

; rv32e: profiled:
; rv32e: addi sp, sp, -12
; rv32e: sw ra, 8(sp)
; rv32e: sw ra, 0(sp)
; rv32e: sw a0, 4(sp)
; rv32e: mv a0, ra
; rv32e: call _mcount
; rv32e: lui a0, %hi(profiled)
; rv32e: addi a0, a0, %lo(profiled)
; rv32e: lw a1, 0(sp)
; rv32e: call __cyg_profile_func_exit
; rv32e: lw a0, 4(sp)
; rv32e: lw ra, 8(sp)
; rv32e: addi sp, sp, 12
; rv32e: ret
; rv32e: trapping:
; rv32e: addi sp, sp, -4
; rv32e: sw ra, 0(sp)
; rv32e: call on_trap
; rv32e: roots:
; rv32e: addi sp, sp, -12
; rv32e: sw ra, 8(sp)
; rv32e: sw s0, 4(sp)
; rv32e: sw s1, 0(sp)
; rv32e: addi s0, sp, 12
; rv32e: mv a0, s0
; rv32e: mv a0, sp
; rv32e: call scan
; rv32e: lw ra, 8(sp)
; rv32e: lw s0, 4(sp)
; rv32e: lw s1, 0(sp)
; rv32e: addi sp, sp, 12
; rv32e: ret
; rv32e: dynamicOffset:
; rv32e: addi sp, sp, -8
; rv32e: sw ra, 4(sp)
; rv32e: sw s0, 0(sp)
; rv32e: addi s0, sp, 8
; rv32e: li a0, 3
; rv32e: andi a0, a0, -4
; rv32e: sub a0, sp, a0
; rv32e: mv sp, a0
; rv32e: mv a1, sp
; rv32e: sub a0, a0, a1
; rv32e: addi sp, s0, -8
; rv32e: lw ra, 4(sp)
; rv32e: lw s0, 0(sp)
; rv32e: addi sp, sp, 8
; rv32e: ret

; shadow: inputs/shadow-stack.ll:1:13: error: the instrumentation of clang's -fsanitize=shadow-call-stack is not supported
; shadow: 1 | define void @f() shadowcallstack {
; shadow: | ^~
; shadow: hint: make the IR without that flag
; shadow: exit 1

; forbidden: inputs/forbidden.ll:3:3: error: 'too_large' must not be called: the buffer is too small
; forbidden: 3 | call void @too_large()
; forbidden: | ^~~~
; forbidden: exit 1
