class Engine extends Runner {
    static boolean squareFree(int row, int col, int num) {
        col -= col % root;
        row -= row % root;
        for (int a = 0; a < root; a++) {
            for (int b = 0; b < root; b++) {
                if (grid[row + a][col + b] == num) { return false; }
            }
        }
        return true;
    }

    static boolean columnFree(int col, int num) {
        for (int[] line : grid) { if (line[col] == num) { return false; } }
        return true;
    }

    static boolean rowFree(int row, int num) {
        for (int entry : grid[row]) { if (entry == num) { return false; } }
        return true;
    }

    static boolean run() {
        int[] pos = nextZero();
        if (pos == null) { return true; }
        for (int num = 1; num <= n; num++) {
            if (rowFree(pos[0], num) && columnFree(pos[1], num) && squareFree(pos[0], pos[1], num)) {
                grid[pos[0]][pos[1]] = num;
                if (run()) { return true; }
            }
        }
        grid[pos[0]][pos[1]] = 0;
        return false;
    }

    static int[] nextZero() {
        for (int a = 0; a < n; a++) {
            for (int b = 0; b < n; b++) {
                if (grid[a][b] == 0) { return new int[] {a, b}; }
            }
        }
        return null;
    }
}
