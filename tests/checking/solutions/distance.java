import java.io.*;
import java.util.StringTokenizer;

// The tuned form: flat arrays, an array queue, BufferedReader and StringBuilder.
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken()), m = Integer.parseInt(words.nextToken());
        int[] steps = new int[n * m], queue = new int[n * m];
        int head = 0, tail = 0;
        for (int r = 0; r < n; r++) {
            words = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) {
                int value = Integer.parseInt(words.nextToken());
                steps[r * m + c] = value == 1 ? -1 : 0;
                if (value == 2) queue[tail++] = r * m + c;
            }
        }
        while (head < tail) {
            int cell = queue[head++], r = cell / m, c = cell % m, next = steps[cell] + 1;
            if (r > 0 && steps[cell - m] < 0) steps[queue[tail++] = cell - m] = next;
            if (r < n - 1 && steps[cell + m] < 0) steps[queue[tail++] = cell + m] = next;
            if (c > 0 && steps[cell - 1] < 0) steps[queue[tail++] = cell - 1] = next;
            if (c < m - 1 && steps[cell + 1] < 0) steps[queue[tail++] = cell + 1] = next;
        }
        StringBuilder out = new StringBuilder();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) out.append(steps[r * m + c]).append(c == m - 1 ? '\n' : ' ');
        System.out.print(out);
    }
}
