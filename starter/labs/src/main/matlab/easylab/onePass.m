function next = onePass(board)
% ONEPASS  Task 2 (one pass).
%   Returns a new board on which every blank that has one candidate is
%   filled. Candidates are read from the board as it stood at the start.
%
%   Returns -1 on a contradiction: a blank has no candidate, or the new
%   board would hold a value twice in a row, column or box.

    error('Task 2 (one pass) is not started.');
end
