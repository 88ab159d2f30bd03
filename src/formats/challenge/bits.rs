//! Numbers as Exp-Golomb codes, in which small ones are short.

/// The order of a list's codes takes this many bits.
const ORDER_BITS: u32 = 4;

#[derive(Default)]
pub struct BitWriter(pub Vec<bool>);

impl BitWriter {
    /// The highest bit first.
    pub fn fixed(&mut self, number: u64, width: u32) {
        self.0.extend((0..width).rev().map(|bit| number >> bit & 1 == 1));
    }

    /// So many zeros, and a one.
    pub fn unary(&mut self, zeros: u32) {
        self.fixed(1, zeros + 1);
    }

    pub fn number(&mut self, number: u32) {
        self.number_of_order(number, 0);
    }

    /// In the order of code that makes these numbers shortest. The reader must know their count.
    pub fn list(&mut self, numbers: &[u32]) {
        let length = |&order: &u32| -> u64 {
            numbers.iter().map(|&number| u64::from(2 * width_of(number, order) - order + 1)).sum()
        };
        let order = (0..1 << ORDER_BITS).min_by_key(length).unwrap_or(0);
        self.fixed(order.into(), ORDER_BITS);
        numbers.iter().for_each(|&number| self.number_of_order(number, order));
    }

    fn number_of_order(&mut self, number: u32, order: u32) {
        let width = width_of(number, order);
        self.unary(width - order);
        self.fixed(u64::from(number) + (1 << order), width);
    }
}

/// The bits that follow the leading one of `number + 2^order`.
fn width_of(number: u32, order: u32) -> u32 {
    (u64::from(number) + (1 << order)).ilog2()
}

/// The bits not read yet. Each method gives `None` where they end too soon.
pub struct BitReader<'a>(pub &'a [bool]);

impl BitReader<'_> {
    pub fn switch(&mut self) -> Option<bool> {
        self.0.split_off_first().copied()
    }

    pub fn fixed(&mut self, width: u32) -> Option<u64> {
        let bits = self.0.split_off(..width as usize)?;
        Some(bits.iter().fold(0, |number, &bit| number << 1 | u64::from(bit)))
    }

    pub fn unary(&mut self) -> Option<u32> {
        let zeros = self.0.iter().position(|&bit| bit)?;
        self.0.split_off(..=zeros).map(|_| zeros as u32)
    }

    pub fn number(&mut self) -> Option<u32> {
        self.number_of_order(0)
    }

    /// Each number takes a bit at least, so a false `count` costs no more than the bits do.
    pub fn list(&mut self, count: u32) -> Option<Vec<u32>> {
        let order = self.fixed(ORDER_BITS)? as u32;
        (0..count).map(|_| self.number_of_order(order)).collect()
    }

    fn number_of_order(&mut self, order: u32) -> Option<u32> {
        let width = Some(self.unary()? + order).filter(|&width| width <= u32::BITS)?;
        u32::try_from((1 << width | self.fixed(width)?) - (1 << order)).ok()
    }
}
