//! A client that knows the layout clears Expert boards through `akna play --json`, beside the same
//! client with another end that only answers each line with one of the same size.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use akna_field::Level;
use akna_game::{Game, Move, Setup};

const GAMES: u64 = 300;
const ROUNDS: usize = 5;

fn main() -> io::Result<()> {
    if let [_, flag, line] = &Vec::from_iter(std::env::args())[..]
        && flag == "--echo"
    {
        return echo(line);
    }
    let games = Vec::from_iter((0..GAMES).map(moves_that_win));
    let (mut ours, mut floor) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let mut akna = Command::new(env!("CARGO_BIN_EXE_akna"));
        akna.args("play --json --level expert --seed 0 --games".split(' ')).arg(GAMES.to_string());
        let (time, wins, last_line) = play(akna, &games, true)?;
        assert_eq!(wins, games.len());
        ours.push(time);

        let mut echo = Command::new(std::env::current_exe()?);
        echo.args(["--echo", &last_line]);
        floor.push(play(echo, &games, false)?.0);
    }
    ours.sort();
    floor.sort();
    let [ours, floor] = [ours[ROUNDS / 2], floor[ROUNDS / 2]];
    let moves: usize = games.iter().map(Vec::len).sum();
    println!("{GAMES} Expert games of {moves} moves in all, median of {ROUNDS} rounds");
    for (name, time) in [("akna", ours), ("echo", floor)] {
        let (games, a_move) = (GAMES as f64 / time.as_secs_f64(), time / moves as u32);
        println!("{name}   {games:.0} games a second, {a_move:.1?} a move");
    }
    println!("ratio  {:.2}", floor.div_duration_f64(ours));
    Ok(())
}

/// From the middle, and then each safe cell that is still hidden.
fn moves_that_win(seed: u64) -> Vec<String> {
    let grid = Level::EXPERT.grid();
    let (mut game, mut moves) = (Game::new(Setup::seeded(Level::EXPERT, seed)), Vec::new());
    for cell in [grid.centre()].into_iter().chain(grid.positions()) {
        let board = game.board();
        if board.number(cell).is_none() && board.layout().is_none_or(|layout| !layout.is_mine(cell))
        {
            game.play(Move::Open(cell));
            let [row, column] = cell.counted_from_one();
            moves.push(format!("{row} {column}\n"));
        }
    }
    moves
}

/// Waits for each answer, and does no more with it than look for a win. Gives the last one too.
fn play(
    mut other_end: Command,
    games: &[Vec<String>],
    greets: bool,
) -> io::Result<(Duration, usize, String)> {
    let began = Instant::now();
    let mut child = other_end.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = child.stdin.take().expect("it is piped");
    let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
    let (mut line, mut wins) = (String::new(), 0);
    for moves in games {
        if greets {
            output.read_line(&mut line)?;
        }
        for typed in moves {
            input.write_all(typed.as_bytes())?;
            line.clear();
            output.read_line(&mut line)?;
        }
        wins += usize::from(line.contains(r#""state":"won""#));
    }
    drop(input);
    child.wait()?;
    Ok((began.elapsed(), wins, line))
}

fn echo(answer: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    io::stdin().lock().split(b'\n').try_for_each(|_| output.write_all(answer.as_bytes()))
}
