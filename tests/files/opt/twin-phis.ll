; A phi that promises no NaN does not stand in for one that promises nothing.
; RUN opt: rivet opt --passes=simplify %s | grep phi|store

define void @twins(i1 %first, float %a, float %b, ptr %out) {
entry:
  br i1 %first, label %other, label %join
other:
  br label %join
join:
  %number = phi nnan float [ %a, %entry ], [ %b, %other ]
  %any = phi float [ %a, %entry ], [ %b, %other ]
  store volatile float %number, ptr %out
  store volatile float %any, ptr %out
  ret void
}

; opt: %number = phi nnan float [ %a, %entry ], [ %b, %other ]
; opt: %any = phi float [ %a, %entry ], [ %b, %other ]
; opt: store volatile float %number, ptr %out, align 4
; opt: store volatile float %any, ptr %out, align 4
