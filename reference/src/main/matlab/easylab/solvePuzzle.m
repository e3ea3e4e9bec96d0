function board = solvePuzzle(puzzle)
% SOLVEPUZZLE  Task 3 (pass after pass).
%   Makes passes until one changes nothing, and returns the board as it then
%   stands, full or not. Returns -1 if a pass finds a contradiction.

    % Every pass but the last fills at least one blank, so the loop ends.
    before = puzzle;
    board = onePass(before);
    while ~isequal(board, -1) && ~isequal(board, before)
        before = board;
        board = onePass(before);
    end
end
