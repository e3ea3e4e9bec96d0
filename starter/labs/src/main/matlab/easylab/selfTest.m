function selfTest()
% SELFTEST  Given. Tests your three functions in order, and stops at the
%   first one that fails. Run it after each task.

    titles = {'a cell''s candidates', 'one pass', 'pass after pass'};
    tests = {@testCandidates, @testOnePass, @testSolvePuzzle};
    for task = 1:3
        name = sprintf('Task %d (%s)', task, titles{task});
        % In case it never ends, you see which task it was. Ctrl+C stops it.
        fprintf('%s ... ', name);
        try
            tests{task}();
        catch problem
            % With the line break, the error comes without a list of calls.
            error('selfTest:failed', '%s %s\n', name, explain(problem));
        end
        fprintf('passed.\n');
    end
    fprintf('All three tasks pass. Write your name in name.txt, then hand in as the README says.\n');
end

function testCandidates()
    expectCandidates(zeros(9), 5, 5, 1:9, 'Nothing rules any value out.');
    % Each digit of this map is the number of that cell's box.
    boxes = kron(reshape(1:9, 3, 3), ones(3));
    for blank = [1:10:81, 9:8:73, 6, 22, 34, 48, 60, 76]
        [row, column] = ind2sub([9 9], blank);
        for clue = [1:blank - 1, blank + 1:81]
            board = zeros(9);
            board(clue) = 9;
            if any(board(row, :))
                expectCandidates(board, row, column, 1:8, 'The 9 is in its row. Do you look at the whole row?');
            elseif any(board(:, column))
                expectCandidates(board, row, column, 1:8, 'The 9 is in its column. Do you look at the whole column?');
            elseif boxes(clue) == boxes(blank)
                expectCandidates(board, row, column, 1:8, 'The 9 is in its box. Where does that box begin and end?');
            else
                expectCandidates(board, row, column, 1:9, 'The 9 is in another box. Where does this cell''s box end?');
            end
        end
    end
    hint = 'Do you leave out every value of the row, the column and the box?';
    expectCandidates(named('example'), 1, 3, 4, hint);
    expectCandidates(named('example'), 2, 1, [6 7], hint);
    expectCandidates(named('example'), 6, 2, [1 5 7], hint);
    expectCandidates(named('no candidate'), 1, 1, [], 'Every value is ruled out.');
end

function testOnePass()
    for blank = 1:81
        board = named('example, solved');
        board(blank) = 0;
        expectBoard(@onePass, board, named('example, solved'), 'Do you visit every blank, and only blanks?');
    end
    expectBoard(@onePass, named('stuck'), named('stuck'), 'No blank has exactly one candidate.');
    expectBoard(@onePass, named('example'), named('example, one pass'), ...
        'Do you read the candidates from the old board, and write on the new one?');
    expectBoard(@onePass, named('no candidate'), -1, 'The first cell has no candidate.');
    expectBoard(@onePass, named('same candidate'), -1, 'The first two cells both need a 9. Try hasRepeats.');
end

function testSolvePuzzle()
    expectBoard(@solvePuzzle, named('example, solved'), named('example, solved'), 'There is nothing left to do.');
    expectBoard(@solvePuzzle, named('example'), named('example, solved'), 'Do you go on until a pass changes nothing?');
    expectBoard(@solvePuzzle, named('stuck'), named('stuck'), 'A stuck board is returned as it stands.');
    expectBoard(@solvePuzzle, named('no candidate'), -1, 'The first cell has no candidate.');

    folder = fullfile(fileparts(mfilename('fullpath')), 'puzzles');
    if ~exist(fullfile(folder, 'blanks.txt'), 'file')
        error('selfTest:wrong', 'The folder puzzles is missing. Unzip the whole handout, and work in its folder.');
    end
    for entry = regexp(fileread(fullfile(folder, 'blanks.txt')), '(-?\d+) ([^\r\n]+)', 'tokens')
        numbers = sscanf(fileread(fullfile(folder, entry{1}{2})), '%d');
        expectBlanks(reshape(numbers(2:end), 9, 9)', str2double(entry{1}{1}), ['This is puzzles/' entry{1}{2} '.']);
    end
end

function expectCandidates(board, row, column, expected, hint)
    yours = attempt(@candidates, board, row, column);
    if ~isnumeric(yours) || ~isequal(sort(yours(:)), expected(:))
        fail(sprintf('candidates(board, %d, %d)', row, column), board, ['be ' shown(expected)], yours, hint);
    end
end

function expectBoard(task, board, expected, hint)
    yours = attempt(task, board);
    if ~isequal(yours, expected)
        fail([func2str(task) '(board)'], board, ['be ' shown(expected)], yours, hint);
    end
end

function expectBlanks(puzzle, blanks, which)
% blanks is the number that elimination leaves, or -1 for a contradiction.
    if blanks < 0
        expectBoard(@solvePuzzle, puzzle, -1, [which ' One of the passes finds a contradiction.']);
        return
    end
    yours = attempt(@solvePuzzle, puzzle);
    clues = puzzle > 0;
    if ~isnumeric(yours) || ~isequal(size(yours), [9 9]) || ~all(ismember(yours(:), 0:9)) ...
            || ~isequal(yours(clues), puzzle(clues)) || hasRepeats(yours) || nnz(yours == 0) ~= blanks
        fail('solvePuzzle(board)', puzzle, sprintf('keep the clues and the rules, and have %d blanks,\n', blanks), ...
            yours, [which ' Do you go on until a pass changes nothing, and never guess?']);
    end
end

function result = attempt(task, board, varargin)
    try
        result = task(board, varargin{:});
    catch problem
        if ~isempty(strfind(problem.message, 'is not started'))
            error('selfTest:notStarted', 'is not started.');
        end
        call = sprintf('%s(board%s)', func2str(task), strjoin(cellfun(@(n) sprintf(', %d', n), varargin, ...
            'UniformOutput', false), ''));
        error('selfTest:wrong', 'With the board%s%s crashed%s: %s', shown(board), call, place(problem), problem.message);
    end
end

function text = place(problem)
% The innermost line of your own among the calls that led to an error.
    text = '';
    for i = numel(problem.stack):-1:1
        [folder, name] = fileparts(problem.stack(i).file);
        if strcmp(folder, fileparts(mfilename('fullpath'))) && ~strcmp(name, 'selfTest')
            text = sprintf(' in %s.m, line %d', name, problem.stack(i).line);
        end
    end
end

function fail(call, board, should, yours, hint)
    error('selfTest:wrong', 'With the board%s%s should %sbut yours is %s%s', shown(board), call, should, shown(yours), hint);
end

function text = explain(problem)
    fprintf('\n');
    text = problem.message;
    if ~strcmp(problem.identifier, 'selfTest:notStarted')
        text = sprintf('fails. %s', text);
    end
end

function text = shown(value)
    if isnumeric(value) && isequal(size(value), [9 9])
        text = sprintf('\n%s', sprintf('   %g %g %g  %g %g %g  %g %g %g\n', value'));
    elseif (isnumeric(value) || islogical(value)) && ismatrix(value)
        text = sprintf('%s\n', regexprep(mat2str(value), '^zeros.*', '[]'));
    else
        text = sprintf('a %s of size %s\n', class(value), mat2str(size(value)));
    end
end

function board = named(name)
% A board is its nine rows, with 0 for a blank.
    boards = {
        'example',           '530678912 002195308 198342067 809761423 426803790 003924806 061537284 287419605 345286170'
        'example, one pass', '534678912 072195348 198342567 859761423 426853791 703924856 961537284 287419635 345286179'
        'example, solved',   '534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179'
        'stuck',             '090042010 005000000 300000904 000000193 520700486 000001000 900050060 000204007 000016800'
        'no candidate',      '012345678 000000000 000000000 000000000 900000000 000000000 000000000 000000000 000000000'
        'same candidate',    '001234567 000000000 000000000 800000000 000000000 000000000 080000000 000000000 000000000'};
    digits = strrep(boards{strcmp(boards(:, 1), name), 2}, ' ', '');
    board = reshape(digits - '0', 9, 9)';
end
