; Generated from print-float.c by libc-stubs/generate. Do not edit.
source_filename = "print-float.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

%struct.decimal = type { i32, i32, i8, [11608 x i8] }

@.str = private unnamed_addr constant [13 x i8] c"infnanINFNAN\00", align 1
@.str.1 = private unnamed_addr constant [3 x i8] c"0X\00", align 1
@.str.2 = private unnamed_addr constant [3 x i8] c"0x\00", align 1
@.str.3 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@.str.5 = private unnamed_addr constant [2 x i8] c".\00", align 1

define weak dso_local void @__print_double(ptr noundef %0, ptr noundef %1, double noundef %2) local_unnamed_addr #0 {
  %4 = alloca i128, align 8
  %5 = bitcast double %2 to i64
  %6 = zext i64 %5 to i128
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #5
  store i128 %6, ptr %4, align 8
  call fastcc void @print_float(ptr noundef %0, ptr noundef %1, ptr dead_on_return noundef %4, i32 noundef 64, i32 noundef 53) #6
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #5
  ret void
}

define internal fastcc void @print_float(ptr noundef %0, ptr noundef %1, ptr dead_on_return noundef nonnull readonly captures(none) %2, i32 noundef range(i32 64, 129) %3, i32 noundef range(i32 53, 114) %4) unnamed_addr #0 {
  %6 = alloca [4 x i8], align 1
  %7 = alloca %struct.decimal, align 4
  %8 = load i128, ptr %2, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #5
  %9 = add nsw i32 %3, -1
  %10 = zext nneg i32 %9 to i128
  %11 = lshr i128 %8, %10
  %12 = icmp eq i128 %11, 0
  br i1 %12, label %13, label %16

13:
  %14 = getelementptr inbounds nuw i8, ptr %1, i32 3
  %15 = load i8, ptr %14, align 1
  br label %16

16:
  %17 = phi i8 [ %15, %13 ], [ 45, %5 ]
  store i8 %17, ptr %6, align 1
  br label %18

18:
  %19 = phi i32 [ 1, %16 ], [ %21, %18 ]
  %20 = getelementptr inbounds nuw i8, ptr %6, i32 %19
  store i8 0, ptr %20, align 1
  %21 = add nuw nsw i32 %19, 1
  %22 = icmp eq i32 %21, 4
  br i1 %22, label %23, label %18

23:
  %24 = sub nsw i32 %3, %4
  %25 = shl nsw i32 -1, %24
  %26 = xor i32 %25, -1
  %27 = add nsw i32 %4, -1
  %28 = zext nneg i32 %27 to i128
  %29 = lshr i128 %8, %28
  %30 = trunc i128 %29 to i32
  %31 = and i32 %30, %26
  %32 = shl nuw nsw i128 1, %28
  %33 = add nsw i128 %32, -1
  %34 = and i128 %8, %33
  %35 = icmp eq i32 %31, %26
  br i1 %35, label %36, label %47

36:
  %37 = getelementptr inbounds nuw i8, ptr %1, i32 1
  store i8 0, ptr %37, align 1
  %38 = call i32 @__print_lead(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %6, i32 noundef 3) #7
  %39 = icmp eq i128 %34, 0
  %40 = select i1 %39, i32 0, i32 3
  %41 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %42 = load i8, ptr %41, align 4
  %43 = icmp ult i8 %42, 97
  %44 = select i1 %43, i32 6, i32 0
  %45 = getelementptr inbounds nuw i8, ptr @.str, i32 %40
  %46 = getelementptr inbounds nuw i8, ptr %45, i32 %44
  call void @__print_bytes(ptr noundef %0, ptr noundef nonnull %46, i32 noundef 3) #7
  call void @__print_repeated(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %38) #7
  br label %196

47:
  %48 = icmp eq i32 %31, 0
  %49 = select i1 %48, i128 0, i128 %32
  %50 = or i128 %49, %34
  %51 = tail call i32 @llvm.umax.i32(i32 %31, i32 1)
  %52 = lshr i32 %26, 1
  %53 = add nuw nsw i32 %4, %52
  %54 = sub nsw i32 %51, %53
  %55 = add nsw i32 %54, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #5
  %56 = getelementptr inbounds nuw i8, ptr %7, i32 8
  store i8 0, ptr %56, align 4
  %57 = getelementptr inbounds nuw i8, ptr %7, i32 4
  store i32 0, ptr %57, align 4
  store i32 0, ptr %7, align 4
  %58 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %59 = load i8, ptr %58, align 4
  %60 = and i8 %59, -33
  %61 = icmp eq i8 %60, 65
  br i1 %61, label %62, label %134

62:
  %63 = lshr i32 %4, 2
  %64 = call i32 @strlen(ptr noundef nonnull %6) #7
  %65 = getelementptr inbounds nuw i8, ptr %6, i32 %64
  %66 = load i8, ptr %58, align 4
  %67 = icmp ult i8 %66, 97
  %68 = select i1 %67, ptr @.str.1, ptr @.str.2
  %69 = call ptr @memcpy(ptr noundef nonnull %65, ptr noundef nonnull %68, i32 noundef 3) #7
  %70 = icmp ne i128 %50, 0
  %71 = getelementptr inbounds nuw i8, ptr %1, i32 12
  %72 = load i32, ptr %71, align 4
  %73 = icmp ult i32 %72, %63
  br i1 %73, label %74, label %95

74:
  %75 = sub nuw nsw i32 %63, %72
  %76 = shl nuw nsw i32 %75, 2
  %77 = add nsw i32 %76, -2
  %78 = icmp ugt i32 %77, 127
  br i1 %78, label %79, label %81

79:
  %80 = zext i1 %70 to i128
  br label %88

81:
  %82 = zext nneg i32 %77 to i128
  %83 = lshr i128 %50, %82
  %84 = shl i128 %83, %82
  %85 = icmp ne i128 %84, %50
  %86 = zext i1 %85 to i128
  %87 = or i128 %83, %86
  br label %88

88:
  %89 = phi i128 [ %80, %79 ], [ %87, %81 ]
  %90 = add nuw nsw i128 %89, 1
  %91 = lshr i128 %89, 2
  %92 = and i128 %91, 1
  %93 = add nuw nsw i128 %90, %92
  %94 = lshr i128 %93, 2
  br label %109

95:
  %96 = icmp slt i32 %72, 0
  %97 = and i128 %50, 15
  %98 = icmp eq i128 %97, 0
  %99 = select i1 %96, i1 %98, i1 false
  br i1 %99, label %100, label %109

100:
  %101 = phi i128 [ %103, %100 ], [ %50, %95 ]
  %102 = phi i32 [ %104, %100 ], [ %63, %95 ]
  %103 = lshr exact i128 %101, 4
  %104 = add nsw i32 %102, -1
  %105 = icmp ne i32 %104, 0
  %106 = and i128 %101, 240
  %107 = icmp eq i128 %106, 0
  %108 = select i1 %105, i1 %107, i1 false
  br i1 %108, label %100, label %113

109:
  %110 = phi i32 [ %72, %88 ], [ %63, %95 ]
  %111 = phi i128 [ %94, %88 ], [ %50, %95 ]
  %112 = add nuw nsw i32 %110, 1
  store i32 %112, ptr %7, align 4
  br label %115

113:
  store i32 %102, ptr %7, align 4
  %114 = icmp sgt i32 %102, 0
  br i1 %114, label %115, label %128

115:
  %116 = phi i128 [ %111, %109 ], [ %103, %113 ]
  %117 = phi i32 [ %110, %109 ], [ %104, %113 ]
  %118 = getelementptr inbounds nuw i8, ptr %7, i32 9
  br label %119

119:
  %120 = phi i32 [ %117, %115 ], [ %125, %119 ]
  %121 = phi i128 [ %116, %115 ], [ %126, %119 ]
  %122 = trunc i128 %121 to i8
  %123 = and i8 %122, 15
  %124 = getelementptr inbounds nuw i8, ptr %118, i32 %120
  store i8 %123, ptr %124, align 1
  %125 = add nsw i32 %120, -1
  %126 = lshr i128 %121, 4
  %127 = icmp eq i32 %120, 0
  br i1 %127, label %128, label %119

128:
  %129 = phi i32 [ %104, %113 ], [ %117, %119 ]
  %130 = call i32 @llvm.smax.i32(i32 %129, i32 %72)
  %131 = and i32 %4, 124
  %132 = add nsw i32 %55, %131
  %133 = select i1 %70, i32 %132, i32 0
  call fastcc void @print_digits(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %6, ptr noundef nonnull %7, i32 noundef 0, i32 noundef 1, i32 noundef %130, i8 noundef zeroext 112, i32 noundef %133) #6
  br label %195

134:
  %135 = and i32 %4, 112
  br label %187

136:
  %137 = icmp eq i128 %50, 0
  %138 = select i1 %137, i32 0, i32 %55
  call void @__decimal_scale(ptr noundef nonnull %7, i32 noundef %138) #7
  %139 = load i8, ptr %58, align 4
  %140 = or i8 %139, 32
  %141 = getelementptr inbounds nuw i8, ptr %1, i32 12
  %142 = load i32, ptr %141, align 4
  %143 = icmp slt i32 %142, 0
  %144 = select i1 %143, i32 6, i32 %142
  %145 = load i32, ptr %7, align 4
  %146 = icmp eq i32 %145, 0
  br i1 %146, label %147, label %148

147:
  store i32 1, ptr %57, align 4
  br label %148

148:
  %149 = icmp eq i8 %140, 103
  br i1 %149, label %150, label %169

150:
  %151 = call i32 @llvm.smax.i32(i32 %144, i32 1)
  call void @__decimal_round(ptr noundef nonnull %7, i32 noundef %151) #7
  %152 = load i32, ptr %57, align 4
  %153 = icmp slt i32 %152, -3
  %154 = icmp sgt i32 %152, %151
  %155 = or i1 %153, %154
  %156 = select i1 %155, i8 101, i8 102
  %157 = getelementptr inbounds nuw i8, ptr %1, i32 2
  %158 = load i8, ptr %157, align 2
  %159 = trunc nuw i8 %158 to i1
  %160 = load i32, ptr %7, align 4
  %161 = select i1 %159, i32 %151, i32 %160
  br i1 %155, label %162, label %164

162:
  %163 = icmp slt i32 %161, 1
  br i1 %163, label %175, label %166

164:
  %165 = icmp slt i32 %161, %152
  br i1 %165, label %180, label %166

166:
  %167 = phi i32 [ 1, %162 ], [ %152, %164 ]
  %168 = sub nsw i32 %161, %167
  br label %169

169:
  %170 = phi i32 [ %144, %148 ], [ %168, %166 ]
  %171 = phi i8 [ %140, %148 ], [ %156, %166 ]
  %172 = icmp eq i8 %171, 101
  br i1 %172, label %175, label %173

173:
  %174 = load i32, ptr %57, align 4
  br label %180

175:
  %176 = phi i32 [ %170, %169 ], [ 0, %162 ]
  %177 = add nsw i32 %176, 1
  call void @__decimal_round(ptr noundef nonnull %7, i32 noundef %177) #7
  %178 = load i32, ptr %57, align 4
  %179 = add nsw i32 %178, -1
  call fastcc void @print_digits(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %6, ptr noundef nonnull %7, i32 noundef 0, i32 noundef 1, i32 noundef %176, i8 noundef zeroext 101, i32 noundef %179) #6
  br label %195

180:
  %181 = phi i32 [ 0, %164 ], [ %170, %173 ]
  %182 = phi i32 [ %152, %164 ], [ %174, %173 ]
  %183 = add nsw i32 %182, %181
  call void @__decimal_round(ptr noundef nonnull %7, i32 noundef %183) #7
  %184 = load i32, ptr %57, align 4
  %185 = call i32 @llvm.smax.i32(i32 %184, i32 1)
  %186 = sub nsw i32 %184, %185
  call fastcc void @print_digits(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %6, ptr noundef nonnull %7, i32 noundef %186, i32 noundef %185, i32 noundef %181, i8 noundef zeroext 0, i32 noundef 0) #6
  br label %195

187:
  %188 = phi i32 [ %135, %134 ], [ %193, %187 ]
  %189 = zext nneg i32 %188 to i128
  %190 = lshr i128 %50, %189
  %191 = trunc i128 %190 to i32
  %192 = and i32 %191, 65535
  call void @__decimal_push(ptr noundef nonnull %7, i32 noundef 16, i32 noundef %192) #7
  %193 = add nsw i32 %188, -16
  %194 = icmp eq i32 %188, 0
  br i1 %194, label %136, label %187

195:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #5
  br label %196

196:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #5
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define weak dso_local void @__print_long_double(ptr noundef %0, ptr noundef %1, fp128 noundef %2) local_unnamed_addr #0 {
  %4 = alloca i128, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #5
  store fp128 %2, ptr %4, align 8
  call fastcc void @print_float(ptr noundef %0, ptr noundef %1, ptr dead_on_return noundef %4, i32 noundef 128, i32 noundef 113) #6
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #5
  ret void
}

declare dso_local i32 @__print_lead(ptr noundef, ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @__print_bytes(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @__print_repeated(ptr noundef, i8 noundef zeroext, i32 noundef) local_unnamed_addr #2

declare dso_local void @__decimal_push(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @__decimal_scale(ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #2

define internal fastcc void @print_digits(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %2, ptr noundef nonnull readonly captures(none) %3, i32 noundef range(i32 -2147483648, 2147483647) %4, i32 noundef range(i32 1, -2147483648) %5, i32 noundef %6, i8 noundef zeroext range(i8 0, 113) %7, i32 noundef %8) unnamed_addr #0 {
  %10 = alloca [8 x i8], align 1
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #5
  %11 = getelementptr inbounds nuw i8, ptr %10, i32 8
  %12 = icmp eq i8 %7, 0
  br i1 %12, label %42, label %13

13:
  %14 = tail call i32 @llvm.abs.i32(i32 %8, i1 true)
  %15 = icmp eq i8 %7, 101
  %16 = select i1 %15, i32 2, i32 1
  br label %27

17:
  %18 = icmp slt i32 %8, 0
  %19 = select i1 %18, i8 45, i8 43
  %20 = getelementptr inbounds i8, ptr %28, i32 -2
  store i8 %19, ptr %20, align 1
  %21 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %22 = load i8, ptr %21, align 4
  %23 = icmp ult i8 %22, 97
  %24 = add nsw i8 %7, -32
  %25 = select i1 %23, i8 %24, i8 %7
  %26 = getelementptr inbounds i8, ptr %28, i32 -3
  store i8 %25, ptr %26, align 1
  br label %42

27:
  %28 = phi ptr [ %11, %13 ], [ %37, %27 ]
  %29 = phi i32 [ %14, %13 ], [ %32, %27 ]
  %30 = phi i32 [ %16, %13 ], [ %38, %27 ]
  %31 = freeze i32 %29
  %32 = udiv i32 %31, 10
  %33 = mul i32 %32, 10
  %34 = sub i32 %31, %33
  %35 = trunc nuw nsw i32 %34 to i8
  %36 = or disjoint i8 %35, 48
  %37 = getelementptr inbounds i8, ptr %28, i32 -1
  store i8 %36, ptr %37, align 1
  %38 = add nsw i32 %30, -1
  %39 = icmp samesign ugt i32 %29, 9
  %40 = icmp sgt i32 %30, 1
  %41 = select i1 %39, i1 true, i1 %40
  br i1 %41, label %27, label %17

42:
  %43 = phi ptr [ %26, %17 ], [ %11, %9 ]
  %44 = icmp eq i32 %6, 0
  br i1 %44, label %45, label %49

45:
  %46 = getelementptr inbounds nuw i8, ptr %1, i32 2
  %47 = load i8, ptr %46, align 2
  %48 = trunc nuw i8 %47 to i1
  br label %49

49:
  %50 = phi i1 [ true, %42 ], [ %48, %45 ]
  %51 = zext i1 %50 to i32
  %52 = ptrtoint ptr %11 to i32
  %53 = ptrtoint ptr %43 to i32
  %54 = sub i32 %52, %53
  %55 = add i32 %6, %5
  %56 = add i32 %55, %54
  %57 = add i32 %56, %51
  %58 = call i32 @__print_lead(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %2, i32 noundef %57) #7
  %59 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %60 = load i8, ptr %59, align 4
  %61 = icmp ult i8 %60, 97
  %62 = select i1 %61, ptr @.str.3, ptr @.str.4
  %63 = icmp sgt i32 %55, 0
  br i1 %63, label %64, label %67

64:
  %65 = getelementptr inbounds nuw i8, ptr %3, i32 9
  %66 = add nsw i32 %5, -1
  br label %68

67:
  call void @__print_bytes(ptr noundef %0, ptr noundef nonnull %43, i32 noundef %54) #7
  call void @__print_repeated(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %58) #7
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #5
  ret void

68:
  %69 = phi i32 [ 0, %64 ], [ %86, %85 ]
  %70 = add nsw i32 %69, %4
  %71 = icmp sgt i32 %70, -1
  br i1 %71, label %72, label %79

72:
  %73 = load i32, ptr %3, align 4
  %74 = icmp slt i32 %70, %73
  br i1 %74, label %75, label %79

75:
  %76 = getelementptr inbounds nuw i8, ptr %65, i32 %70
  %77 = load i8, ptr %76, align 1
  %78 = zext i8 %77 to i32
  br label %79

79:
  %80 = phi i32 [ %78, %75 ], [ 0, %72 ], [ 0, %68 ]
  %81 = getelementptr inbounds nuw i8, ptr %62, i32 %80
  call void @__print_bytes(ptr noundef %0, ptr noundef nonnull %81, i32 noundef 1) #7
  %82 = icmp eq i32 %69, %66
  %83 = and i1 %50, %82
  br i1 %83, label %84, label %85

84:
  call void @__print_bytes(ptr noundef %0, ptr noundef nonnull @.str.5, i32 noundef 1) #7
  br label %85

85:
  %86 = add nuw nsw i32 %69, 1
  %87 = icmp eq i32 %86, %55
  br i1 %87, label %67, label %68
}

declare dso_local void @__decimal_round(ptr noundef, i32 noundef) local_unnamed_addr #2

declare i32 @llvm.umax.i32(i32, i32) #3

declare i32 @llvm.smax.i32(i32, i32) #3

declare i32 @llvm.abs.i32(i32, i1 immarg) #4

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind }
attributes #6 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #7 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

