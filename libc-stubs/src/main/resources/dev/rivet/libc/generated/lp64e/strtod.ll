; Generated from strtod.c by libc-stubs/generate. Do not edit.
source_filename = "strtod.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

%struct.reading = type <{ i32, i8, [3 x i8], i128, i32, [4 x i8] }>
%struct.decimal = type { i32, i32, i8, [11608 x i8] }

@.str = private unnamed_addr constant [4 x i8] c"inf\00", align 1
@.str.1 = private unnamed_addr constant [9 x i8] c"infinity\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"nan\00", align 1
@.str.3 = private unnamed_addr constant [3 x i8] c"0x\00", align 1

define weak dso_local float @strtof(ptr noundef %0, ptr noundef writeonly captures(address_is_null) %1) local_unnamed_addr #0 {
  %3 = alloca %struct.reading, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #6
  call fastcc void @read_number(ptr dead_on_unwind writable sret(%struct.reading) align 8 %3, ptr noundef %0, ptr noundef %1) #7
  %4 = load i32, ptr %3, align 8
  switch i32 %4, label %19 [
    i32 1, label %5
    i32 2, label %12
  ]

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %7 = load i8, ptr %6, align 4
  %8 = zext nneg i8 %7 to i32
  %9 = shl nuw i32 %8, 31
  %10 = or disjoint i32 %9, 2139095040
  %11 = bitcast i32 %10 to float
  br label %90

12:
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %14 = load i8, ptr %13, align 4
  %15 = zext nneg i8 %14 to i32
  %16 = shl nuw i32 %15, 31
  %17 = or disjoint i32 %16, 2143289344
  %18 = bitcast i32 %17 to float
  br label %90

19:
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %21 = load i128, ptr %20, align 8
  %22 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %21, i1 false)
  %23 = trunc nuw nsw i128 %22 to i32
  %24 = sub nsw i32 96, %23
  %25 = tail call i32 @llvm.smax.i32(i32 %24, i32 0)
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %27 = load i8, ptr %26, align 4
  %28 = trunc nuw i8 %27 to i1
  %29 = zext nneg i32 %25 to i128
  %30 = lshr i128 %21, %29
  %31 = shl i128 %30, %29
  %32 = icmp ne i128 %31, %21
  %33 = zext i1 %32 to i128
  %34 = or i128 %30, %33
  %35 = trunc i128 %34 to i32
  %36 = icmp eq i32 %35, 0
  br i1 %36, label %37, label %39

37:
  %38 = select i1 %28, float -0.000000e+00, float 0.000000e+00
  br label %79

39:
  %40 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %41 = load i32, ptr %40, align 8
  %42 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %35, i1 true)
  %43 = shl i32 %35, %42
  %44 = sub nsw i32 %25, %42
  %45 = add i32 %44, %41
  %46 = icmp sgt i32 %45, 96
  br i1 %46, label %47, label %49

47:
  %48 = select i1 %28, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %79

49:
  %50 = add nsw i32 %45, 157
  %51 = icmp slt i32 %45, -157
  br i1 %51, label %52, label %64

52:
  %53 = icmp samesign ult i32 %45, -188
  br i1 %53, label %54, label %57

54:
  %55 = icmp ne i32 %43, 0
  %56 = zext i1 %55 to i32
  br label %64

57:
  %58 = sub nuw nsw i32 -157, %45
  %59 = lshr i32 %43, %58
  %60 = shl i32 %59, %58
  %61 = icmp ne i32 %60, %43
  %62 = zext i1 %61 to i32
  %63 = or i32 %59, %62
  br label %64

64:
  %65 = phi i32 [ %50, %49 ], [ 0, %57 ], [ 0, %54 ]
  %66 = phi i32 [ %43, %49 ], [ %63, %57 ], [ %56, %54 ]
  %67 = and i32 %66, 255
  %68 = shl nuw nsw i32 %65, 23
  %69 = lshr i32 %66, 8
  %70 = and i32 %69, 1
  %71 = add nuw nsw i32 %70, %67
  %72 = icmp samesign ugt i32 %71, 128
  %73 = zext i1 %72 to i32
  %74 = select i1 %28, i32 -2147483648, i32 0
  %75 = or disjoint i32 %68, %74
  %76 = add nuw nsw i32 %75, %69
  %77 = add nuw nsw i32 %76, %73
  %78 = bitcast i32 %77 to float
  br label %79

79:
  %80 = phi float [ %38, %37 ], [ %48, %47 ], [ %78, %64 ]
  %81 = bitcast float %80 to i32
  %82 = and i32 %81, 2147483647
  %83 = icmp eq i32 %82, 2139095040
  br i1 %83, label %88, label %84

84:
  %85 = icmp ne i128 %21, 0
  %86 = icmp samesign ult i32 %82, 8388608
  %87 = select i1 %85, i1 %86, i1 false
  br i1 %87, label %88, label %90

88:
  %89 = tail call ptr @__errno_location() #8
  store i32 34, ptr %89, align 4
  br label %90

90:
  %91 = phi float [ %11, %5 ], [ %18, %12 ], [ %80, %88 ], [ %80, %84 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #6
  ret float %91
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

define internal fastcc void @read_number(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.reading) align 8 captures(none) %0, ptr noundef %1, ptr noundef writeonly captures(address_is_null) %2) unnamed_addr #0 {
  %4 = alloca %struct.decimal, align 4
  br label %5

5:
  %6 = phi ptr [ %1, %3 ], [ %11, %5 ]
  %7 = load i8, ptr %6, align 1
  %8 = zext i8 %7 to i32
  %9 = tail call signext i32 @isspace(i32 noundef signext %8) #8
  %10 = icmp eq i32 %9, 0
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 1
  br i1 %10, label %12, label %5

12:
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %0, i8 0, i64 32, i1 false)
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %14 = load i8, ptr %6, align 1
  %15 = icmp eq i8 %14, 45
  %16 = zext i1 %15 to i8
  store i8 %16, ptr %13, align 4
  %17 = icmp eq i8 %14, 43
  %18 = or i1 %15, %17
  %19 = zext i1 %18 to i64
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 %19
  %21 = tail call signext i32 @strncasecmp(ptr noundef nonnull %20, ptr noundef nonnull @.str, i64 noundef 3) #8
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %23, label %28

23:
  store i32 1, ptr %0, align 8
  %24 = tail call signext i32 @strncasecmp(ptr noundef nonnull %20, ptr noundef nonnull @.str.1, i64 noundef 8) #8
  %25 = icmp eq i32 %24, 0
  %26 = select i1 %25, i64 8, i64 3
  %27 = getelementptr inbounds nuw i8, ptr %20, i64 %26
  br label %306

28:
  %29 = tail call signext i32 @strncasecmp(ptr noundef nonnull %20, ptr noundef nonnull @.str.2, i64 noundef 3) #8
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %31, label %49

31:
  store i32 2, ptr %0, align 8
  %32 = getelementptr inbounds nuw i8, ptr %20, i64 3
  %33 = load i8, ptr %32, align 1
  %34 = icmp eq i8 %33, 40
  br i1 %34, label %35, label %306

35:
  %36 = getelementptr inbounds nuw i8, ptr %20, i64 4
  br label %37

37:
  %38 = phi ptr [ %46, %45 ], [ %36, %35 ]
  %39 = load i8, ptr %38, align 1
  %40 = zext i8 %39 to i32
  %41 = tail call signext i32 @isalnum(i32 noundef signext %40) #8
  %42 = icmp eq i32 %41, 0
  br i1 %42, label %43, label %45

43:
  %44 = load i8, ptr %38, align 1
  switch i8 %44, label %306 [
    i8 95, label %45
    i8 41, label %47
  ]

45:
  %46 = getelementptr inbounds nuw i8, ptr %38, i64 1
  br label %37

47:
  %48 = getelementptr inbounds nuw i8, ptr %38, i64 1
  br label %306

49:
  %50 = tail call signext i32 @strncasecmp(ptr noundef nonnull %20, ptr noundef nonnull @.str.3, i64 noundef 2) #8
  %51 = icmp eq i32 %50, 0
  br i1 %51, label %52, label %155

52:
  %53 = getelementptr inbounds nuw i8, ptr %20, i64 2
  %54 = load i8, ptr %53, align 1
  %55 = icmp eq i8 %54, 46
  %56 = zext i1 %55 to i64
  %57 = getelementptr inbounds nuw i8, ptr %53, i64 %56
  %58 = load i8, ptr %57, align 1
  %59 = add i8 %58, -48
  %60 = icmp ult i8 %59, 10
  br i1 %60, label %65, label %61

61:
  %62 = or i8 %58, 32
  %63 = add i8 %62, -97
  %64 = icmp ult i8 %63, 6
  br i1 %64, label %65, label %155

65:
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 24
  br label %68

68:
  %69 = phi i8 [ %54, %65 ], [ %150, %145 ]
  %70 = phi i32 [ 0, %65 ], [ %146, %145 ]
  %71 = phi i128 [ 0, %65 ], [ %147, %145 ]
  %72 = phi ptr [ %53, %65 ], [ %149, %145 ]
  %73 = phi i1 [ false, %65 ], [ %148, %145 ]
  %74 = zext i8 %69 to i32
  %75 = tail call signext i32 @isxdigit(i32 noundef signext %74) #8
  %76 = icmp eq i32 %75, 0
  %77 = load i8, ptr %72, align 1
  br i1 %76, label %78, label %116

78:
  %79 = icmp ne i8 %77, 46
  %80 = select i1 %79, i1 true, i1 %73
  br i1 %80, label %81, label %145

81:
  store i128 %71, ptr %66, align 8
  store i32 %70, ptr %67, align 8
  %82 = zext i8 %77 to i32
  %83 = tail call signext i32 @tolower(i32 noundef signext %82) #8
  %84 = icmp eq i32 %83, 112
  br i1 %84, label %85, label %151

85:
  %86 = getelementptr inbounds nuw i8, ptr %72, i64 1
  %87 = load i8, ptr %86, align 1
  %88 = icmp eq i8 %87, 45
  %89 = icmp eq i8 %87, 43
  %90 = or i1 %88, %89
  %91 = zext i1 %90 to i64
  %92 = getelementptr inbounds nuw i8, ptr %86, i64 %91
  %93 = load i8, ptr %92, align 1
  %94 = zext i8 %93 to i32
  %95 = tail call signext i32 @isdigit(i32 noundef signext %94) #8
  %96 = icmp eq i32 %95, 0
  br i1 %96, label %111, label %97

97:
  %98 = phi i32 [ %105, %97 ], [ 0, %85 ]
  %99 = phi ptr [ %106, %97 ], [ %92, %85 ]
  %100 = mul nsw i32 %98, 10
  %101 = load i8, ptr %99, align 1
  %102 = zext i8 %101 to i32
  %103 = add nsw i32 %100, %102
  %104 = tail call i32 @llvm.smin.i32(i32 %103, i32 100000048)
  %105 = add nsw i32 %104, -48
  %106 = getelementptr inbounds nuw i8, ptr %99, i64 1
  %107 = load i8, ptr %106, align 1
  %108 = zext i8 %107 to i32
  %109 = tail call signext i32 @isdigit(i32 noundef signext %108) #8
  %110 = icmp eq i32 %109, 0
  br i1 %110, label %111, label %97

111:
  %112 = phi ptr [ %72, %85 ], [ %106, %97 ]
  %113 = phi i32 [ 0, %85 ], [ %105, %97 ]
  %114 = sub nsw i32 0, %113
  %115 = select i1 %88, i32 %114, i32 %113
  br label %151

116:
  %117 = zext i8 %77 to i32
  %118 = icmp eq i8 %77, 46
  br i1 %118, label %145, label %119

119:
  %120 = icmp ult i128 %71, 21267647932558653966460912964485513216
  br i1 %120, label %126, label %121

121:
  %122 = icmp ne i8 %77, 48
  %123 = zext i1 %122 to i128
  %124 = or i128 %71, %123
  %125 = select i1 %73, i32 0, i32 4
  br label %141

126:
  %127 = shl nuw i128 %71, 4
  %128 = add nsw i32 %117, -48
  %129 = icmp ult i32 %128, 10
  br i1 %129, label %136, label %130

130:
  %131 = or i32 %117, 32
  %132 = add nsw i32 %131, -97
  %133 = icmp ult i32 %132, 26
  %134 = add nsw i32 %131, -87
  %135 = select i1 %133, i32 %134, i32 36
  br label %136

136:
  %137 = phi i32 [ %135, %130 ], [ %128, %126 ]
  %138 = zext i32 %137 to i128
  %139 = or i128 %127, %138
  %140 = select i1 %73, i32 -4, i32 0
  br label %141

141:
  %142 = phi i128 [ %139, %136 ], [ %124, %121 ]
  %143 = phi i32 [ %140, %136 ], [ %125, %121 ]
  %144 = add i32 %70, %143
  br label %145

145:
  %146 = phi i32 [ %70, %116 ], [ %70, %78 ], [ %144, %141 ]
  %147 = phi i128 [ %71, %116 ], [ %71, %78 ], [ %142, %141 ]
  %148 = phi i1 [ true, %116 ], [ true, %78 ], [ %73, %141 ]
  %149 = getelementptr inbounds nuw i8, ptr %72, i64 1
  %150 = load i8, ptr %149, align 1
  br label %68

151:
  %152 = phi ptr [ %112, %111 ], [ %72, %81 ]
  %153 = phi i32 [ %115, %111 ], [ 0, %81 ]
  %154 = add nsw i32 %70, %153
  store i32 %154, ptr %67, align 8
  br label %306

155:
  %156 = load i8, ptr %20, align 1
  %157 = icmp eq i8 %156, 46
  %158 = zext i1 %157 to i64
  %159 = getelementptr inbounds nuw i8, ptr %20, i64 %158
  %160 = load i8, ptr %159, align 1
  %161 = add i8 %160, -48
  %162 = icmp ult i8 %161, 10
  br i1 %162, label %163, label %305

163:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #6
  %164 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i8 0, ptr %164, align 4
  %165 = getelementptr inbounds nuw i8, ptr %4, i64 4
  store i32 0, ptr %165, align 4
  store i32 0, ptr %4, align 4
  %166 = getelementptr inbounds nuw i8, ptr %4, i64 9
  br label %167

167:
  %168 = phi i8 [ %156, %163 ], [ %249, %246 ]
  %169 = phi ptr [ %20, %163 ], [ %248, %246 ]
  %170 = phi i1 [ false, %163 ], [ %247, %246 ]
  %171 = zext i8 %168 to i32
  %172 = tail call signext i32 @isdigit(i32 noundef signext %171) #8
  %173 = icmp eq i32 %172, 0
  %174 = load i8, ptr %169, align 1
  br i1 %173, label %175, label %220

175:
  %176 = icmp ne i8 %174, 46
  %177 = select i1 %176, i1 true, i1 %170
  br i1 %177, label %178, label %246

178:
  %179 = zext i8 %174 to i32
  %180 = tail call signext i32 @tolower(i32 noundef signext %179) #8
  %181 = icmp eq i32 %180, 101
  br i1 %181, label %182, label %213

182:
  %183 = getelementptr inbounds nuw i8, ptr %169, i64 1
  %184 = load i8, ptr %183, align 1
  %185 = icmp eq i8 %184, 45
  %186 = icmp eq i8 %184, 43
  %187 = or i1 %185, %186
  %188 = zext i1 %187 to i64
  %189 = getelementptr inbounds nuw i8, ptr %183, i64 %188
  %190 = load i8, ptr %189, align 1
  %191 = zext i8 %190 to i32
  %192 = tail call signext i32 @isdigit(i32 noundef signext %191) #8
  %193 = icmp eq i32 %192, 0
  br i1 %193, label %208, label %194

194:
  %195 = phi i32 [ %202, %194 ], [ 0, %182 ]
  %196 = phi ptr [ %203, %194 ], [ %189, %182 ]
  %197 = mul nsw i32 %195, 10
  %198 = load i8, ptr %196, align 1
  %199 = zext i8 %198 to i32
  %200 = add nsw i32 %197, %199
  %201 = tail call i32 @llvm.smin.i32(i32 %200, i32 100000048)
  %202 = add nsw i32 %201, -48
  %203 = getelementptr inbounds nuw i8, ptr %196, i64 1
  %204 = load i8, ptr %203, align 1
  %205 = zext i8 %204 to i32
  %206 = tail call signext i32 @isdigit(i32 noundef signext %205) #8
  %207 = icmp eq i32 %206, 0
  br i1 %207, label %208, label %194

208:
  %209 = phi ptr [ %169, %182 ], [ %203, %194 ]
  %210 = phi i32 [ 0, %182 ], [ %202, %194 ]
  %211 = sub nsw i32 0, %210
  %212 = select i1 %185, i32 %211, i32 %210
  br label %213

213:
  %214 = phi ptr [ %209, %208 ], [ %169, %178 ]
  %215 = phi i32 [ %212, %208 ], [ 0, %178 ]
  %216 = load i32, ptr %165, align 4
  %217 = add nsw i32 %216, %215
  store i32 %217, ptr %165, align 4
  %218 = load i32, ptr %4, align 4
  %219 = icmp eq i32 %218, 0
  br i1 %219, label %304, label %250

220:
  %221 = icmp eq i8 %174, 46
  br i1 %221, label %246, label %222

222:
  %223 = icmp ne i8 %174, 48
  %224 = load i32, ptr %4, align 4
  %225 = icmp ne i32 %224, 0
  %226 = select i1 %223, i1 true, i1 %225
  br i1 %226, label %231, label %227

227:
  %228 = sext i1 %170 to i32
  %229 = load i32, ptr %165, align 4
  %230 = add i32 %229, %228
  store i32 %230, ptr %165, align 4
  br label %246

231:
  %232 = xor i1 %170, true
  %233 = zext i1 %232 to i32
  %234 = load i32, ptr %165, align 4
  %235 = add nsw i32 %234, %233
  store i32 %235, ptr %165, align 4
  %236 = icmp slt i32 %224, 11600
  br i1 %236, label %237, label %242

237:
  %238 = add i8 %174, -48
  %239 = add nsw i32 %224, 1
  store i32 %239, ptr %4, align 4
  %240 = sext i32 %224 to i64
  %241 = getelementptr inbounds i8, ptr %166, i64 %240
  store i8 %238, ptr %241, align 1
  br label %246

242:
  %243 = load i8, ptr %164, align 4
  %244 = zext i1 %223 to i8
  %245 = or i8 %243, %244
  store i8 %245, ptr %164, align 4
  br label %246

246:
  %247 = phi i1 [ %170, %227 ], [ %170, %237 ], [ %170, %242 ], [ true, %220 ], [ true, %175 ]
  %248 = getelementptr inbounds nuw i8, ptr %169, i64 1
  %249 = load i8, ptr %248, align 1
  br label %167

250:
  %251 = tail call signext i32 @abs(i32 noundef signext %217) #8
  %252 = icmp sgt i32 %251, 5000
  br i1 %252, label %258, label %253

253:
  %254 = add i32 %217, -39
  %255 = icmp ult i32 %254, -2
  br i1 %255, label %256, label %265

256:
  %257 = getelementptr inbounds nuw i8, ptr %0, i64 24
  br label %271

258:
  %259 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i128 1, ptr %259, align 8
  %260 = icmp slt i32 %217, 0
  %261 = select i1 %260, i32 -100000000, i32 100000000
  %262 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %261, ptr %262, align 8
  br label %304

263:
  store i32 %278, ptr %257, align 8
  %264 = load i32, ptr %4, align 4
  br label %265

265:
  %266 = phi i32 [ %279, %263 ], [ %217, %253 ]
  %267 = phi i32 [ %264, %263 ], [ %218, %253 ]
  %268 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %269 = sext i32 %267 to i64
  %270 = zext nneg i32 %266 to i64
  br label %289

271:
  %272 = phi i32 [ 0, %256 ], [ %278, %271 ]
  %273 = phi i32 [ %217, %256 ], [ %279, %271 ]
  %274 = icmp sgt i32 %273, 38
  %275 = select i1 %274, i32 38, i32 37
  %276 = sub i32 %275, %273
  %277 = mul nsw i32 %276, 3
  call void @__decimal_scale(ptr noundef nonnull %4, i32 noundef signext %277) #8
  %278 = sub nsw i32 %272, %277
  %279 = load i32, ptr %165, align 4
  %280 = add i32 %279, -39
  %281 = icmp ult i32 %280, -2
  br i1 %281, label %271, label %263

282:
  %283 = icmp sgt i32 %267, %266
  %284 = load i8, ptr %164, align 4
  %285 = zext nneg i8 %284 to i32
  %286 = select i1 %283, i32 1, i32 %285
  %287 = zext nneg i32 %286 to i128
  %288 = or i128 %301, %287
  store i128 %288, ptr %268, align 8
  br label %304

289:
  %290 = phi i128 [ 0, %265 ], [ %301, %298 ]
  %291 = phi i64 [ 0, %265 ], [ %302, %298 ]
  %292 = mul i128 %290, 10
  %293 = icmp slt i64 %291, %269
  br i1 %293, label %294, label %298

294:
  %295 = getelementptr inbounds nuw i8, ptr %166, i64 %291
  %296 = load i8, ptr %295, align 1
  %297 = zext i8 %296 to i32
  br label %298

298:
  %299 = phi i32 [ %297, %294 ], [ 0, %289 ]
  %300 = zext nneg i32 %299 to i128
  %301 = add i128 %292, %300
  %302 = add nuw nsw i64 %291, 1
  %303 = icmp eq i64 %302, %270
  br i1 %303, label %282, label %289

304:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #6
  br label %306

305:
  store i8 0, ptr %13, align 4
  br label %306

306:
  %307 = phi ptr [ %214, %304 ], [ %1, %305 ], [ %152, %151 ], [ %27, %23 ], [ %48, %47 ], [ %32, %31 ], [ %32, %43 ]
  %308 = icmp eq ptr %2, null
  br i1 %308, label %310, label %309

309:
  store ptr %307, ptr %2, align 8
  br label %310

310:
  ret void
}

declare i128 @llvm.ctlz.i128(i128, i1 immarg) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local ptr @__errno_location() local_unnamed_addr #3

define weak dso_local double @strtod(ptr noundef %0, ptr noundef writeonly captures(address_is_null) %1) local_unnamed_addr #0 {
  %3 = alloca %struct.reading, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #6
  call fastcc void @read_number(ptr dead_on_unwind writable sret(%struct.reading) align 8 %3, ptr noundef %0, ptr noundef %1) #7
  %4 = load i32, ptr %3, align 8
  switch i32 %4, label %19 [
    i32 1, label %5
    i32 2, label %12
  ]

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %7 = load i8, ptr %6, align 4
  %8 = zext nneg i8 %7 to i64
  %9 = shl nuw i64 %8, 63
  %10 = or disjoint i64 %9, 9218868437227405312
  %11 = bitcast i64 %10 to double
  br label %95

12:
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %14 = load i8, ptr %13, align 4
  %15 = zext nneg i8 %14 to i64
  %16 = shl nuw i64 %15, 63
  %17 = or disjoint i64 %16, 9221120237041090560
  %18 = bitcast i64 %17 to double
  br label %95

19:
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %21 = load i128, ptr %20, align 8
  %22 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %21, i1 false)
  %23 = trunc nuw nsw i128 %22 to i32
  %24 = sub nsw i32 64, %23
  %25 = tail call i32 @llvm.smax.i32(i32 %24, i32 0)
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %27 = load i8, ptr %26, align 4
  %28 = trunc nuw i8 %27 to i1
  %29 = zext nneg i32 %25 to i128
  %30 = lshr i128 %21, %29
  %31 = shl i128 %30, %29
  %32 = icmp ne i128 %31, %21
  %33 = zext i1 %32 to i128
  %34 = or i128 %30, %33
  %35 = trunc i128 %34 to i64
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %37, label %39

37:
  %38 = select i1 %28, double -0.000000e+00, double 0.000000e+00
  br label %84

39:
  %40 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %41 = load i32, ptr %40, align 8
  %42 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %35, i1 true)
  %43 = trunc nuw nsw i64 %42 to i32
  %44 = shl i64 %35, %42
  %45 = sub nsw i32 %25, %43
  %46 = add i32 %45, %41
  %47 = icmp sgt i32 %46, 960
  br i1 %47, label %48, label %50

48:
  %49 = select i1 %28, double 0xFFF0000000000000, double 0x7FF0000000000000
  br label %84

50:
  %51 = add nsw i32 %46, 1085
  %52 = icmp slt i32 %46, -1085
  br i1 %52, label %53, label %66

53:
  %54 = icmp samesign ult i32 %46, -1148
  br i1 %54, label %55, label %58

55:
  %56 = icmp ne i64 %44, 0
  %57 = zext i1 %56 to i64
  br label %66

58:
  %59 = sub nuw nsw i32 -1085, %46
  %60 = zext nneg i32 %59 to i64
  %61 = lshr i64 %44, %60
  %62 = shl i64 %61, %60
  %63 = icmp ne i64 %62, %44
  %64 = zext i1 %63 to i64
  %65 = or i64 %61, %64
  br label %66

66:
  %67 = phi i32 [ %51, %50 ], [ 0, %58 ], [ 0, %55 ]
  %68 = phi i64 [ %44, %50 ], [ %65, %58 ], [ %57, %55 ]
  %69 = trunc i64 %68 to i32
  %70 = and i32 %69, 2047
  %71 = zext nneg i32 %67 to i64
  %72 = shl nuw nsw i64 %71, 52
  %73 = lshr i64 %68, 11
  %74 = trunc i64 %73 to i32
  %75 = and i32 %74, 1
  %76 = add nuw nsw i32 %75, %70
  %77 = icmp samesign ugt i32 %76, 1024
  %78 = zext i1 %77 to i64
  %79 = select i1 %28, i64 -9223372036854775808, i64 0
  %80 = or disjoint i64 %73, %79
  %81 = add nuw nsw i64 %80, %72
  %82 = add nuw nsw i64 %81, %78
  %83 = bitcast i64 %82 to double
  br label %84

84:
  %85 = phi double [ %38, %37 ], [ %49, %48 ], [ %83, %66 ]
  %86 = bitcast double %85 to i64
  %87 = and i64 %86, 9223372036854775807
  %88 = icmp eq i64 %87, 9218868437227405312
  br i1 %88, label %93, label %89

89:
  %90 = icmp ne i128 %21, 0
  %91 = icmp samesign ult i64 %87, 4503599627370496
  %92 = select i1 %90, i1 %91, i1 false
  br i1 %92, label %93, label %95

93:
  %94 = tail call ptr @__errno_location() #8
  store i32 34, ptr %94, align 4
  br label %95

95:
  %96 = phi double [ %11, %5 ], [ %18, %12 ], [ %85, %93 ], [ %85, %89 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #6
  ret double %96
}

define weak dso_local fp128 @strtold(ptr noundef %0, ptr noundef writeonly captures(address_is_null) %1) local_unnamed_addr #0 {
  %3 = alloca %struct.reading, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #6
  call fastcc void @read_number(ptr dead_on_unwind writable sret(%struct.reading) align 8 %3, ptr noundef %0, ptr noundef %1) #7
  %4 = load i32, ptr %3, align 8
  switch i32 %4, label %19 [
    i32 1, label %5
    i32 2, label %12
  ]

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %7 = load i8, ptr %6, align 4
  %8 = zext nneg i8 %7 to i128
  %9 = shl nuw i128 %8, 127
  %10 = or disjoint i128 %9, 170135991163610696904058773219554885632
  %11 = bitcast i128 %10 to fp128
  br label %83

12:
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %14 = load i8, ptr %13, align 4
  %15 = zext nneg i8 %14 to i128
  %16 = shl nuw i128 %15, 127
  %17 = or disjoint i128 %16, 170138587312039964317873038467719495680
  %18 = bitcast i128 %17 to fp128
  br label %83

19:
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %21 = load i128, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %23 = load i8, ptr %22, align 4
  %24 = trunc nuw i8 %23 to i1
  %25 = icmp eq i128 %21, 0
  br i1 %25, label %26, label %28

26:
  %27 = select i1 %24, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %72

28:
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %30 = load i32, ptr %29, align 8
  %31 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %21, i1 true)
  %32 = trunc nuw nsw i128 %31 to i32
  %33 = shl i128 %21, %31
  %34 = sub nsw i32 %30, %32
  %35 = icmp sgt i32 %34, 16256
  br i1 %35, label %36, label %38

36:
  %37 = select i1 %24, fp128 0xL0000000000000000FFFF000000000000, fp128 0xL00000000000000007FFF000000000000
  br label %72

38:
  %39 = add nsw i32 %34, 16509
  %40 = icmp slt i32 %34, -16509
  br i1 %40, label %41, label %54

41:
  %42 = icmp samesign ult i32 %34, -16636
  br i1 %42, label %43, label %46

43:
  %44 = icmp ne i128 %33, 0
  %45 = zext i1 %44 to i128
  br label %54

46:
  %47 = sub nuw nsw i32 -16509, %34
  %48 = zext nneg i32 %47 to i128
  %49 = lshr i128 %33, %48
  %50 = shl i128 %49, %48
  %51 = icmp ne i128 %50, %33
  %52 = zext i1 %51 to i128
  %53 = or i128 %49, %52
  br label %54

54:
  %55 = phi i32 [ %39, %38 ], [ 0, %46 ], [ 0, %43 ]
  %56 = phi i128 [ %33, %38 ], [ %53, %46 ], [ %45, %43 ]
  %57 = trunc i128 %56 to i32
  %58 = and i32 %57, 32767
  %59 = zext nneg i32 %55 to i128
  %60 = shl nuw nsw i128 %59, 112
  %61 = lshr i128 %56, 15
  %62 = trunc i128 %61 to i32
  %63 = and i32 %62, 1
  %64 = add nuw nsw i32 %63, %58
  %65 = icmp samesign ugt i32 %64, 16384
  %66 = zext i1 %65 to i128
  %67 = select i1 %24, i128 -170141183460469231731687303715884105728, i128 0
  %68 = or disjoint i128 %61, %67
  %69 = add nuw nsw i128 %68, %60
  %70 = add nuw nsw i128 %69, %66
  %71 = bitcast i128 %70 to fp128
  br label %72

72:
  %73 = phi fp128 [ %27, %26 ], [ %37, %36 ], [ %71, %54 ]
  %74 = bitcast fp128 %73 to i128
  %75 = and i128 %74, 170141183460469231731687303715884105727
  %76 = icmp eq i128 %75, 170135991163610696904058773219554885632
  br i1 %76, label %81, label %77

77:
  %78 = icmp ne i128 %21, 0
  %79 = icmp samesign ult i128 %75, 5192296858534827628530496329220096
  %80 = select i1 %78, i1 %79, i1 false
  br i1 %80, label %81, label %83

81:
  %82 = tail call ptr @__errno_location() #8
  store i32 34, ptr %82, align 4
  br label %83

83:
  %84 = phi fp128 [ %11, %5 ], [ %18, %12 ], [ %73, %81 ], [ %73, %77 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #6
  ret fp128 %84
}

define weak dso_local double @atof(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @strtod(ptr noundef %0, ptr noundef null) #7
  ret double %2
}

declare dso_local signext i32 @isspace(i32 noundef signext) local_unnamed_addr #3

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

declare dso_local signext i32 @strncasecmp(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #3

declare dso_local signext i32 @isalnum(i32 noundef signext) local_unnamed_addr #3

declare dso_local signext i32 @isxdigit(i32 noundef signext) local_unnamed_addr #3

declare dso_local signext i32 @tolower(i32 noundef signext) local_unnamed_addr #3

declare dso_local signext i32 @isdigit(i32 noundef signext) local_unnamed_addr #3

declare dso_local signext i32 @abs(i32 noundef signext) local_unnamed_addr #3

declare dso_local void @__decimal_scale(ptr noundef, i32 noundef signext) local_unnamed_addr #3

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

declare i32 @llvm.smax.i32(i32, i32) #5

declare i32 @llvm.smin.i32(i32, i32) #5

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #8 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

