function values = candidates(board, row, column)
% CANDIDATES  Task 1 (a cell's candidates).
%   Returns a vector of the values from 1 to 9 that stand nowhere in this
%   blank cell's row, column or box. It is empty if there are none.

    error('Task 1 (a cell''s candidates) is not started.');
end
