// Goes below a site's Solution. It reads tokens as the method's types ask, and prints JSON.
// Names are written in full, since the user's classes may hide the library's.
class GridtuiDriver {
    static java.util.StringTokenizer tokens;

    public static void main(java.lang.String[] unused) throws Throwable {
        java.io.PrintStream answer = System.out;
        System.setOut(System.err);
        tokens = new java.util.StringTokenizer(new java.util.Scanner(System.in).nextLine());
        java.lang.reflect.Method method = null;
        for (java.lang.reflect.Method each : Solution.class.getDeclaredMethods())
            if (each.getName().equals("FUNCTION") && each.getParameterCount() == COUNT) method = each;
        method.setAccessible(true);
        java.lang.Object[] arguments = new java.lang.Object[(int) number("l")];
        java.lang.reflect.Type[] types = method.getGenericParameterTypes();
        java.util.Arrays.setAll(arguments, index -> read(types[index]));
        try {
            java.lang.Object result = method.invoke(new Solution(), arguments);
            answer.println(shown(method.getReturnType() == void.class ? arguments[0] : result));
        } catch (java.lang.reflect.InvocationTargetException error) {
            throw error.getCause();
        }
    }

    static void require(boolean fits) {
        if (!fits) throw new IllegalArgumentException("the input does not fit the function's types");
    }

    static long number(java.lang.String kind) {
        require(tokens.nextToken().equals(kind));
        return Long.parseLong(tokens.nextToken());
    }

    static java.lang.Object read(java.lang.reflect.Type type) {
        if (type instanceof java.lang.reflect.ParameterizedType) {
            java.lang.reflect.Type part =
                ((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0];
            java.lang.Object[] parts = new java.lang.Object[(int) number("l")];
            java.util.Arrays.setAll(parts, index -> read(part));
            return java.util.Arrays.stream(parts).collect(java.util.stream.Collectors.toList());
        }
        java.lang.Class<?> part = ((java.lang.Class<?>) type).getComponentType();
        if (part != null) {
            int length = (int) number("l");
            java.lang.Object parts = java.lang.reflect.Array.newInstance(part, length);
            for (int index = 0; index < length; index++)
                java.lang.reflect.Array.set(parts, index, read(part));
            return parts;
        }
        if (type == int.class || type == Integer.class) return Math.toIntExact(number("n"));
        if (type == long.class || type == Long.class) return number("n");
        if (type == boolean.class || type == Boolean.class) return number("n") != 0;
        java.nio.ByteBuffer bytes = java.nio.ByteBuffer.allocate((int) number("s"));
        while (bytes.hasRemaining()) bytes.put((byte) Integer.parseInt(tokens.nextToken()));
        java.lang.String text =
            new java.lang.String(bytes.array(), java.nio.charset.StandardCharsets.UTF_8);
        if (type == java.lang.String.class) return text;
        require(text.length() == 1);
        return text.charAt(0);
    }

    static java.lang.String shown(java.lang.Object value) {
        if (value instanceof java.util.Collection)
            return shown(((java.util.Collection<?>) value).toArray());
        if (value instanceof java.lang.String || value instanceof java.lang.Character)
            return '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        if (value == null || !value.getClass().isArray()) return "" + value;
        return java.util.stream.IntStream.range(0, java.lang.reflect.Array.getLength(value))
            .mapToObj(index -> shown(java.lang.reflect.Array.get(value, index)))
            .collect(java.util.stream.Collectors.joining(",", "[", "]"));
    }
}
