function found = hasRepeats(board)
% HASREPEATS  Given. True if a value stands twice in a row, column or box.

    % Each column of units is one unit: the columns, the rows, the boxes.
    boxes = reshape(permute(reshape(board, 3, 3, 3, 3), [1 3 2 4]), 9, 9);
    units = sort([board, board', boxes]);
    found = any(any(diff(units) == 0 & units(2:end, :) > 0));
end
