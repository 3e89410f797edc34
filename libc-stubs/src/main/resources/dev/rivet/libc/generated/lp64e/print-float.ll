; Generated from print-float.c by libc-stubs/generate. Do not edit.
source_filename = "print-float.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

%struct.decimal = type { i32, i32, i8, [11608 x i8] }

@.str = private unnamed_addr constant [13 x i8] c"infnanINFNAN\00", align 1
@.str.1 = private unnamed_addr constant [3 x i8] c"0X\00", align 1
@.str.2 = private unnamed_addr constant [3 x i8] c"0x\00", align 1
@.str.3 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@.str.5 = private unnamed_addr constant [2 x i8] c".\00", align 1

define weak dso_local void @__print_double(ptr noundef %0, ptr noundef %1, double noundef %2) local_unnamed_addr #0 {
  %4 = bitcast double %2 to i64
  %5 = zext i64 %4 to i128
  tail call fastcc void @print_float(ptr noundef %0, ptr noundef %1, i128 noundef zeroext %5, i32 noundef signext 64, i32 noundef signext 53) #5
  ret void
}

define internal fastcc void @print_float(ptr noundef %0, ptr noundef %1, i128 noundef zeroext %2, i32 noundef signext range(i32 64, 129) %3, i32 noundef signext range(i32 53, 114) %4) unnamed_addr #0 {
  %6 = alloca [4 x i8], align 1
  %7 = alloca %struct.decimal, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #6
  %8 = add nsw i32 %3, -1
  %9 = zext nneg i32 %8 to i128
  %10 = lshr i128 %2, %9
  %11 = icmp eq i128 %10, 0
  br i1 %11, label %12, label %15

12:
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 3
  %14 = load i8, ptr %13, align 1
  br label %15

15:
  %16 = phi i8 [ %14, %12 ], [ 45, %5 ]
  store i8 %16, ptr %6, align 1
  br label %17

17:
  %18 = phi i64 [ 1, %15 ], [ %20, %17 ]
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 %18
  store i8 0, ptr %19, align 1
  %20 = add nuw nsw i64 %18, 1
  %21 = icmp eq i64 %20, 4
  br i1 %21, label %22, label %17

22:
  %23 = sub nsw i32 %3, %4
  %24 = shl nsw i32 -1, %23
  %25 = xor i32 %24, -1
  %26 = add nsw i32 %4, -1
  %27 = zext nneg i32 %26 to i128
  %28 = lshr i128 %2, %27
  %29 = trunc i128 %28 to i32
  %30 = and i32 %29, %25
  %31 = shl nuw nsw i128 1, %27
  %32 = add nsw i128 %31, -1
  %33 = and i128 %32, %2
  %34 = icmp eq i32 %30, %25
  br i1 %34, label %35, label %46

35:
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 1
  store i8 0, ptr %36, align 1
  %37 = call signext i32 @__print_lead(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %6, i64 noundef 3) #7
  %38 = icmp eq i128 %33, 0
  %39 = select i1 %38, i64 0, i64 3
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %41 = load i8, ptr %40, align 4
  %42 = icmp ult i8 %41, 97
  %43 = select i1 %42, i64 6, i64 0
  %44 = getelementptr inbounds nuw i8, ptr @.str, i64 %39
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 %43
  call void @__print_bytes(ptr noundef %0, ptr noundef nonnull %45, i64 noundef 3) #7
  call void @__print_repeated(ptr noundef %0, i8 noundef zeroext 32, i32 noundef signext %37) #7
  br label %196

46:
  %47 = icmp eq i32 %30, 0
  %48 = select i1 %47, i128 0, i128 %31
  %49 = or i128 %48, %33
  %50 = tail call i32 @llvm.umax.i32(i32 %30, i32 1)
  %51 = lshr i32 %25, 1
  %52 = add nuw nsw i32 %4, %51
  %53 = sub nsw i32 %50, %52
  %54 = add nsw i32 %53, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #6
  %55 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i8 0, ptr %55, align 4
  %56 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store i32 0, ptr %56, align 4
  store i32 0, ptr %7, align 4
  %57 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %58 = load i8, ptr %57, align 4
  %59 = and i8 %58, -33
  %60 = icmp eq i8 %59, 65
  br i1 %60, label %61, label %134

61:
  %62 = lshr i32 %4, 2
  %63 = call i64 @strlen(ptr noundef nonnull %6) #7
  %64 = getelementptr inbounds nuw i8, ptr %6, i64 %63
  %65 = load i8, ptr %57, align 4
  %66 = icmp ult i8 %65, 97
  %67 = select i1 %66, ptr @.str.1, ptr @.str.2
  %68 = call ptr @memcpy(ptr noundef nonnull %64, ptr noundef nonnull %67, i64 noundef 3) #7
  %69 = icmp ne i128 %49, 0
  %70 = getelementptr inbounds nuw i8, ptr %1, i64 12
  %71 = load i32, ptr %70, align 4
  %72 = icmp ult i32 %71, %62
  br i1 %72, label %73, label %94

73:
  %74 = sub nuw nsw i32 %62, %71
  %75 = shl nuw nsw i32 %74, 2
  %76 = add nsw i32 %75, -2
  %77 = icmp ugt i32 %76, 127
  br i1 %77, label %78, label %80

78:
  %79 = zext i1 %69 to i128
  br label %87

80:
  %81 = zext nneg i32 %76 to i128
  %82 = lshr i128 %49, %81
  %83 = shl i128 %82, %81
  %84 = icmp ne i128 %83, %49
  %85 = zext i1 %84 to i128
  %86 = or i128 %82, %85
  br label %87

87:
  %88 = phi i128 [ %79, %78 ], [ %86, %80 ]
  %89 = add nuw nsw i128 %88, 1
  %90 = lshr i128 %88, 2
  %91 = and i128 %90, 1
  %92 = add nuw nsw i128 %89, %91
  %93 = lshr i128 %92, 2
  br label %108

94:
  %95 = icmp slt i32 %71, 0
  %96 = and i128 %49, 15
  %97 = icmp eq i128 %96, 0
  %98 = and i1 %97, %95
  br i1 %98, label %99, label %108

99:
  %100 = phi i128 [ %102, %99 ], [ %49, %94 ]
  %101 = phi i32 [ %103, %99 ], [ %62, %94 ]
  %102 = lshr exact i128 %100, 4
  %103 = add nsw i32 %101, -1
  %104 = icmp ne i32 %103, 0
  %105 = and i128 %100, 240
  %106 = icmp eq i128 %105, 0
  %107 = select i1 %104, i1 %106, i1 false
  br i1 %107, label %99, label %112

108:
  %109 = phi i32 [ %71, %87 ], [ %62, %94 ]
  %110 = phi i128 [ %93, %87 ], [ %49, %94 ]
  %111 = add nuw nsw i32 %109, 1
  store i32 %111, ptr %7, align 4
  br label %114

112:
  store i32 %101, ptr %7, align 4
  %113 = icmp sgt i32 %101, 0
  br i1 %113, label %114, label %128

114:
  %115 = phi i128 [ %110, %108 ], [ %102, %112 ]
  %116 = phi i32 [ %109, %108 ], [ %103, %112 ]
  %117 = getelementptr inbounds nuw i8, ptr %7, i64 9
  %118 = zext nneg i32 %116 to i64
  br label %119

119:
  %120 = phi i64 [ %118, %114 ], [ %125, %119 ]
  %121 = phi i128 [ %115, %114 ], [ %126, %119 ]
  %122 = trunc i128 %121 to i8
  %123 = and i8 %122, 15
  %124 = getelementptr inbounds nuw i8, ptr %117, i64 %120
  store i8 %123, ptr %124, align 1
  %125 = add nsw i64 %120, -1
  %126 = lshr i128 %121, 4
  %127 = icmp eq i64 %120, 0
  br i1 %127, label %128, label %119

128:
  %129 = phi i32 [ %103, %112 ], [ %116, %119 ]
  %130 = call i32 @llvm.smax.i32(i32 %129, i32 %71)
  %131 = and i32 %4, 124
  %132 = add nsw i32 %54, %131
  %133 = select i1 %69, i32 %132, i32 0
  call fastcc void @print_digits(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %6, ptr noundef nonnull %7, i32 noundef signext 0, i32 noundef signext 1, i32 noundef signext %130, i8 noundef zeroext 112, i32 noundef signext %133) #5
  br label %195

134:
  %135 = and i32 %4, 112
  br label %187

136:
  %137 = icmp eq i128 %49, 0
  %138 = select i1 %137, i32 0, i32 %54
  call void @__decimal_scale(ptr noundef nonnull %7, i32 noundef signext %138) #7
  %139 = load i8, ptr %57, align 4
  %140 = or i8 %139, 32
  %141 = getelementptr inbounds nuw i8, ptr %1, i64 12
  %142 = load i32, ptr %141, align 4
  %143 = icmp slt i32 %142, 0
  %144 = select i1 %143, i32 6, i32 %142
  %145 = load i32, ptr %7, align 4
  %146 = icmp eq i32 %145, 0
  br i1 %146, label %147, label %148

147:
  store i32 1, ptr %56, align 4
  br label %148

148:
  %149 = icmp eq i8 %140, 103
  br i1 %149, label %150, label %169

150:
  %151 = call i32 @llvm.smax.i32(i32 %144, i32 1)
  call void @__decimal_round(ptr noundef nonnull %7, i32 noundef signext %151) #7
  %152 = load i32, ptr %56, align 4
  %153 = icmp slt i32 %152, -3
  %154 = icmp sgt i32 %152, %151
  %155 = or i1 %153, %154
  %156 = select i1 %155, i8 101, i8 102
  %157 = getelementptr inbounds nuw i8, ptr %1, i64 2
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
  %174 = load i32, ptr %56, align 4
  br label %180

175:
  %176 = phi i32 [ %170, %169 ], [ 0, %162 ]
  %177 = add nsw i32 %176, 1
  call void @__decimal_round(ptr noundef nonnull %7, i32 noundef signext %177) #7
  %178 = load i32, ptr %56, align 4
  %179 = add nsw i32 %178, -1
  call fastcc void @print_digits(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %6, ptr noundef nonnull %7, i32 noundef signext 0, i32 noundef signext 1, i32 noundef signext %176, i8 noundef zeroext 101, i32 noundef signext %179) #5
  br label %195

180:
  %181 = phi i32 [ 0, %164 ], [ %170, %173 ]
  %182 = phi i32 [ %152, %164 ], [ %174, %173 ]
  %183 = add nsw i32 %182, %181
  call void @__decimal_round(ptr noundef nonnull %7, i32 noundef signext %183) #7
  %184 = load i32, ptr %56, align 4
  %185 = call i32 @llvm.smax.i32(i32 %184, i32 1)
  %186 = sub nsw i32 %184, %185
  call fastcc void @print_digits(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %6, ptr noundef nonnull %7, i32 noundef signext %186, i32 noundef signext %185, i32 noundef signext %181, i8 noundef zeroext 0, i32 noundef signext 0) #5
  br label %195

187:
  %188 = phi i32 [ %135, %134 ], [ %193, %187 ]
  %189 = zext nneg i32 %188 to i128
  %190 = lshr i128 %49, %189
  %191 = trunc i128 %190 to i32
  %192 = and i32 %191, 65535
  call void @__decimal_push(ptr noundef nonnull %7, i32 noundef signext 16, i32 noundef signext %192) #7
  %193 = add nsw i32 %188, -16
  %194 = icmp eq i32 %188, 0
  br i1 %194, label %136, label %187

195:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #6
  br label %196

196:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #6
  ret void
}

define weak dso_local void @__print_long_double(ptr noundef %0, ptr noundef %1, fp128 noundef %2) local_unnamed_addr #0 {
  %4 = bitcast fp128 %2 to i128
  tail call fastcc void @print_float(ptr noundef %0, ptr noundef %1, i128 noundef zeroext %4, i32 noundef signext 128, i32 noundef signext 113) #5
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local signext i32 @__print_lead(ptr noundef, ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #2

declare dso_local void @__print_bytes(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #2

declare dso_local void @__print_repeated(ptr noundef, i8 noundef zeroext, i32 noundef signext) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @__decimal_push(ptr noundef, i32 noundef signext, i32 noundef signext) local_unnamed_addr #2

declare dso_local void @__decimal_scale(ptr noundef, i32 noundef signext) local_unnamed_addr #2

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #2

declare dso_local i64 @strlen(ptr noundef) local_unnamed_addr #2

define internal fastcc void @print_digits(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %2, ptr noundef nonnull readonly captures(none) %3, i32 noundef signext range(i32 -2147483648, 2147483647) %4, i32 noundef signext range(i32 1, -2147483648) %5, i32 noundef signext %6, i8 noundef zeroext range(i8 0, 113) %7, i32 noundef signext %8) unnamed_addr #0 {
  %10 = alloca [8 x i8], align 1
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #6
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 8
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
  %20 = getelementptr inbounds i8, ptr %28, i64 -2
  store i8 %19, ptr %20, align 1
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %22 = load i8, ptr %21, align 4
  %23 = icmp ult i8 %22, 97
  %24 = add nsw i8 %7, -32
  %25 = select i1 %23, i8 %24, i8 %7
  %26 = getelementptr inbounds i8, ptr %28, i64 -3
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
  %37 = getelementptr inbounds i8, ptr %28, i64 -1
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
  %46 = getelementptr inbounds nuw i8, ptr %1, i64 2
  %47 = load i8, ptr %46, align 2
  %48 = trunc nuw i8 %47 to i1
  br label %49

49:
  %50 = phi i1 [ true, %42 ], [ %48, %45 ]
  %51 = zext i1 %50 to i32
  %52 = add i32 %6, %5
  %53 = add i32 %52, %51
  %54 = sext i32 %53 to i64
  %55 = ptrtoint ptr %11 to i64
  %56 = ptrtoint ptr %43 to i64
  %57 = sub i64 %55, %56
  %58 = add nsw i64 %57, %54
  %59 = call signext i32 @__print_lead(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %2, i64 noundef %58) #7
  %60 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %61 = load i8, ptr %60, align 4
  %62 = icmp ult i8 %61, 97
  %63 = select i1 %62, ptr @.str.3, ptr @.str.4
  %64 = icmp sgt i32 %52, 0
  br i1 %64, label %65, label %71

65:
  %66 = getelementptr inbounds nuw i8, ptr %3, i64 9
  %67 = add nsw i32 %5, -1
  %68 = sext i32 %4 to i64
  %69 = zext nneg i32 %67 to i64
  %70 = zext nneg i32 %52 to i64
  br label %72

71:
  call void @__print_bytes(ptr noundef %0, ptr noundef nonnull %43, i64 noundef %57) #7
  call void @__print_repeated(ptr noundef %0, i8 noundef zeroext 32, i32 noundef signext %59) #7
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #6
  ret void

72:
  %73 = phi i64 [ 0, %65 ], [ %91, %90 ]
  %74 = add nsw i64 %73, %68
  %75 = icmp sgt i64 %74, -1
  br i1 %75, label %76, label %84

76:
  %77 = load i32, ptr %3, align 4
  %78 = sext i32 %77 to i64
  %79 = icmp slt i64 %74, %78
  br i1 %79, label %80, label %84

80:
  %81 = getelementptr inbounds nuw i8, ptr %66, i64 %74
  %82 = load i8, ptr %81, align 1
  %83 = zext i8 %82 to i64
  br label %84

84:
  %85 = phi i64 [ %83, %80 ], [ 0, %76 ], [ 0, %72 ]
  %86 = getelementptr inbounds nuw i8, ptr %63, i64 %85
  call void @__print_bytes(ptr noundef %0, ptr noundef nonnull %86, i64 noundef 1) #7
  %87 = icmp eq i64 %73, %69
  %88 = and i1 %50, %87
  br i1 %88, label %89, label %90

89:
  call void @__print_bytes(ptr noundef %0, ptr noundef nonnull @.str.5, i64 noundef 1) #7
  br label %90

90:
  %91 = add nuw nsw i64 %73, 1
  %92 = icmp eq i64 %91, %70
  br i1 %92, label %71, label %72
}

declare dso_local void @__decimal_round(ptr noundef, i32 noundef signext) local_unnamed_addr #2

declare i32 @llvm.umax.i32(i32, i32) #3

declare i32 @llvm.smax.i32(i32, i32) #3

declare i32 @llvm.abs.i32(i32, i1 immarg) #4

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

