function board = solvePuzzle(puzzle)
% SOLVEPUZZLE  Task 3 (pass after pass).
%   Makes passes until one changes nothing, and returns the board as it then
%   stands, full or not. Returns -1 if a pass finds a contradiction.

    error('Task 3 (pass after pass) is not started.');
end
