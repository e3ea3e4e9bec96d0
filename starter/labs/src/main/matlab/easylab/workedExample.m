% Given. Tries your three functions on the handout's worked example.
% Change it as you like: it is not graded.
clear
clc

M = [5 3 0 6 7 8 9 1 2
     0 0 2 1 9 5 3 0 8
     1 9 8 3 4 2 0 6 7
     8 0 9 7 6 1 4 2 3
     4 2 6 8 0 3 7 9 0
     0 0 3 9 2 4 8 0 6
     0 6 1 5 3 7 2 8 4
     2 8 7 4 1 9 6 0 5
     3 4 5 2 8 6 1 7 0];

% To try a puzzle from a file, take the % off the next line.
% M = dlmread('puzzles/easy/easy1.txt', '', 1, 0);

disp('The candidates of row 2, column 1 (6 and 7 in the example):')
disp(candidates(M, 2, 1))

disp('After one pass:')
disp(onePass(M))

disp('After all passes:')
disp(solvePuzzle(M))
