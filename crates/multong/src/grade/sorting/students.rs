//! Makes one student of the owners who are the same person, in the roster's order.

use super::label::STUDENT_DIGITS;
use super::owners::Owner;
use super::roster::{Listing, Roster};
use multong_base::text::{Text, text};
use multong_engine::problem::names;

#[derive(Clone, Default)]
pub struct Student {
    /// No other student's.
    pub name: String,
    pub number: Option<String>,
    /// For the teacher.
    pub remarks: Vec<Text>,
    /// The files that may be its programs, and were not graded.
    pub unmatched: Vec<String>,
    /// Those in which a teacher may still find pasted code.
    pub documents: Vec<String>,
}

/// A student with what is known of them so far.
#[derive(Default)]
struct Person {
    student: Student,
    words: Vec<String>,
    place: String,
    accounts: Vec<(String, String)>,
    is_listed: bool,
    is_nameless: bool,
    first_file: Option<usize>,
}

impl Person {
    fn is(&self, owner: &Owner, words: &[String]) -> bool {
        let is_other_account = |(folder, id): &(String, String)| {
            self.accounts.iter().any(|known| known.0 == *folder && known.1 != *id)
        };
        let is_here = self.place == owner.place;
        !self.is_listed
            && self.is_nameless == owner.is_nameless
            && !owner.account.as_ref().is_some_and(is_other_account)
            && match (&self.student.number, &owner.label.number) {
                (Some(own), Some(number)) => {
                    let is_alike =
                        words.is_empty() || self.words.is_empty() || words[0] == self.words[0];
                    own == number && is_alike && (is_here || number.len() >= STUDENT_DIGITS)
                }
                _ => is_here && !words.is_empty() && self.words == words,
            }
    }
}

/// The students, and for each file the index of its own. `names` are the files'.
pub fn gather(
    owners: &[Option<Owner>],
    names: &[&str],
    roster: &Roster,
) -> (Vec<Student>, Vec<Option<usize>>) {
    let listed = roster.listed.iter().map(|listed| {
        let number = Some(listed.number.clone()).filter(|number| !number.is_empty());
        let student = Student { name: listed.name.clone(), number, ..Student::default() };
        Person { student, is_listed: true, ..Person::default() }
    });
    let mut people: Vec<Person> = listed.collect();
    let mut owned: Vec<(usize, &Owner)> = owners
        .iter()
        .enumerate()
        .filter_map(|(file, owner)| Some((file, owner.as_ref()?)))
        .collect();
    // Who gave a name alone is sought among all who gave a number too.
    owned.sort_by_key(|(_, owner)| (owner.label.number.is_none(), owner.label.name.is_empty()));
    let mut whose = vec![None; owners.len()];
    for (file, owner) in owned {
        let index = place_among(&mut people, owner, roster);
        let first = people[index].first_file.get_or_insert(file);
        (*first, whose[file]) = (file.min(*first), Some(index));
        if let Listing::Unclear(candidates) = &owner.listing {
            candidates.iter().for_each(|&it| people[it].student.unmatched.push(names[file].into()));
        }
    }
    tell_namesakes_apart(&mut people);
    let mut order: Vec<usize> = (0..people.len()).collect();
    order[roster.listed.len()..].sort_by_key(|&index| people[index].first_file);
    let mut places = vec![0; order.len()];
    order.iter().enumerate().for_each(|(place, &index)| places[index] = place);
    let students = order.iter().map(|&index| std::mem::take(&mut people[index].student)).collect();
    (students, whose.into_iter().map(|index| Some(places[index?])).collect())
}

fn place_among(people: &mut Vec<Person>, owner: &Owner, roster: &Roster) -> usize {
    let (label, words) = (&owner.label, names::words(&owner.label.name));
    let is_other_account = |index: usize, (folder, id): &(String, String)| {
        people[index].accounts.iter().any(|known| known.0 == *folder && known.1 != *id)
    };
    let is_free =
        |index: usize| !owner.account.as_ref().is_some_and(|it| is_other_account(index, it));
    let same: Vec<usize> = (0..people.len()).filter(|&it| people[it].is(owner, &words)).collect();
    let unnumbered = same.iter().find(|&&index| people[index].student.number == label.number);
    let index = match (&owner.listing, &same[..], unnumbered) {
        (&Listing::One(listed), ..) if is_free(listed) => listed,
        (_, &[index], _) | (_, _, Some(&index)) => index,
        (listing, ..) => {
            let student = Student {
                number: label.number.clone(),
                remarks: remark(listing, roster).into_iter().collect(),
                ..Student::default()
            };
            let (place, is_nameless) = (owner.place.clone(), owner.is_nameless);
            people.push(Person { student, place, is_nameless, ..Person::default() });
            people.len() - 1
        }
    };
    let person = &mut people[index];
    // A longer name has other words in it.
    let is_plainer = !person.is_listed && !words.is_empty() && words.len() < person.words.len();
    if person.student.name.is_empty() || is_plainer {
        (person.student.name, person.words) = (label.name.clone(), words);
    }
    if let Some(account) = owner.account.as_ref().filter(|it| !person.accounts.contains(it)) {
        person.accounts.push(account.clone());
    }
    index
}

fn remark(listing: &Listing, roster: &Roster) -> Option<Text> {
    match listing {
        _ if roster.listed.is_empty() => None,
        Listing::Absent => Some(text!("Not on the roster.", "명단에 없습니다.")),
        _ => Some(text!(
            "It is not clear who on the roster this is.",
            "명단의 누구인지 분명하지 않습니다."
        )),
    }
}

/// By the first of a number, a folder, a platform's id and a count that does it.
fn tell_namesakes_apart(people: &mut [Person]) {
    for person in people.iter_mut().filter(|person| person.student.name.is_empty()) {
        person.student.name = person.student.number.clone().unwrap_or_default();
    }
    let marks: [fn(&Person, usize) -> Option<String>; 4] = [
        |person, _| person.student.number.clone().filter(|it| *it != person.student.name),
        |person, _| Some(person.place.clone()).filter(|place| !place.is_empty()),
        |person, _| Some(person.accounts.first()?.1.clone()),
        |_, earlier| (earlier > 0).then(|| (earlier + 1).to_string()),
    ];
    for mark in marks {
        let names: Vec<String> = people.iter().map(|it| it.student.name.to_lowercase()).collect();
        for (index, person) in people.iter_mut().enumerate() {
            let alike =
                |names_: &[String]| names_.iter().filter(|name| **name == names[index]).count();
            if let Some(mark) = mark(person, alike(&names[..index])).filter(|_| alike(&names) > 1) {
                person.student.name += &format!(" ({mark})");
            }
        }
    }
}
