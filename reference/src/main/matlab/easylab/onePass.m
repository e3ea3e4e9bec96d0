function next = onePass(board)
% ONEPASS  Task 2 (one pass).
%   Returns a new board on which every blank that has one candidate is
%   filled. Candidates are read from the board as it stood at the start.
%
%   Returns -1 on a contradiction: a blank has no candidate, or the new
%   board would hold a value twice in a row, column or box.

    next = board;
    for row = 1:9
        for column = 1:9
            if board(row, column) == 0
                values = candidates(board, row, column);
                if isempty(values)
                    next = -1;
                    return
                elseif isscalar(values)
                    next(row, column) = values;
                end
            end
        end
    end

    % Two blanks of one unit can have the same last candidate, and neither
    % has seen the other take it.
    if hasRepeats(next)
        next = -1;
    end
end
