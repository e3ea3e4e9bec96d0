function values = candidates(board, row, column)
% CANDIDATES  Task 1 (a cell's candidates).
%   Returns a vector of the values from 1 to 9 that stand nowhere in this
%   blank cell's row, column or box. It is empty if there are none.

    top = row - mod(row - 1, 3);
    left = column - mod(column - 1, 3);
    box = board(top:top + 2, left:left + 2);
    seen = [board(row, :), board(:, column)', box(:)'];

    free = true(1, 9);              % free(v) says whether v is still possible
    free(seen(seen > 0)) = false;
    values = find(free);
end
