; RUN trace:    rivet compile -filetype=null -march=rv64gc_zba -debug-only=isel %s
; RUN printed:  rivet compile -filetype=null -print-before=combine -print-after=select %s
; RUN stop:     rivet compile -stop-before=allocate %s -o %t.mir
; RUN resume:   rivet compile -S -start-after=callee-clobbers %t.mir -o -
; RUN one:      rivet compile -run-pass=allocate %t.mir -o - | grep ^..a[0-9]
; RUN required: rivet compile -disable-pass=select %s -o -

define i64 @element(ptr %base, i64 %i) nounwind {
  %p = getelementptr [2 x i32], ptr %base, i64 %i, i64 4
  %v = load i64, ptr %p
  ret i64 %v
}

; trace: ; selecting
; trace: define i64 @element(i64 %v0, i64 %v1) #0 {
; trace: %v7 = shl i64 %v1, 3
; trace: %v8 = add i64 %v0, %v7
; trace: %v10 = add i64 %v8, 16
; trace: %v4 = load i64, i64 %v10, align 8
; trace: ret i64 %v4
; trace: }
; trace: %v7 may be shl(x, y) => sll(x, y), cost 2.00
; trace: %v7 may be shl(x, C) if below(C, xlen) => slli(x, C), cost 1.00
; trace: %v8 may be add(x, y) => add(x, y), cost 2.00
; trace: %v8 may be add(shl(x, 3), y) => sh3add(x, y), cost 1.00
; trace: %v10 may be add(x, y) => add(x, y), cost 3.00
; trace: %v10 may be add(x, C) if small(C) => addi(x, C), cost 2.00
; trace: %v4 may be load(x) => access(x, 0), cost 3.00
; trace: %v4 may be load(add(x, C)) if small(C) => access(x, C), cost 2.00
; trace: %v8 is add(shl(x, 3), y) => sh3add(x, y)
; trace: %v4 is load(add(x, C)) if small(C) => access(x, C)

; printed: ; before combine
; printed: define i64 @element(i64 %base, i64 %i) #0 {
; printed: %1 = shl i64 %i, 3
; printed: %2 = add i64 %base, %1
; printed: %3 = add i64 %2, 16
; printed: %v = load i64, i64 %3, align 8
; printed: ret i64 %v
; printed: }
; printed: ; after select
; printed: function element index=0 stage=ssa arch=rv64imafdc_zifencei abi=lp64d level=O2
; printed: b0:
; printed: %96:gpr = COPY a0
; printed: %97:gpr = COPY a1
; printed: %98:gpr = slli %97 imm=3
; printed: %99:gpr = add %96 %98
; printed: %100:gpr = ld %99 imm=16 memory=plain,8,0
; printed: a0 = COPY %100
; printed: RETURN (a0)

; resume: element:
; resume: slli a1, a1, 3
; resume: add a0, a0, a1
; resume: ld a0, 16(a0)
; resume: ret

; required: rivet: error: the pass 'select' cannot be disabled
; required: exit 1
